import { expect, test } from '@playwright/test';
import { curveOf } from '../../editor-web/src/model/targets.ts';

test('a curve runs from its first target to its last, within the range', () => {
  expect(curveOf('slope', 5, 85, 45)).toEqual([85, 75, 65, 55, 45]);
  expect(curveOf('slope', 1, 85, 45)).toEqual([85]);
  expect(curveOf('waves', 6, 90, 90)).toEqual([90, 94, 87, 79, 95, 90]);
});
