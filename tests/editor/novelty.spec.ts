import { expect } from '@playwright/test';
import { madeNew } from '../../editor-web/src/generate/novelty.ts';
import { inspect } from '../../editor-web/src/model/draft.ts';
import { draft, test } from './tab.ts';

const STONES = ['....', 'ssss', 'ssss', 'ssss'];

test('a generated level is dropped if it is near one in the pack, and numbered if its name is taken', () => {
  const pack = ['Pond', 'Pond 2', { en: 'Pond 3', ru: 'Пруд 3' }].map((name) => draft({ name }));
  const nameOf = (level: object) => inspect(madeNew(draft(level).text, pack)).fields.name;
  expect(madeNew(draft({ board: ['rgb.', 'sss.', '....'] }).text, pack)).toBeUndefined();
  expect(nameOf({ name: 'Lake', board: STONES })).toBe('Lake');
  expect(nameOf({ name: 'Pond 2', board: STONES })).toBe('Pond 4');
  expect(nameOf({ name: { en: 'Pond', ru: 'Пруд' }, board: STONES })).toEqual({ en: 'Pond 4', ru: 'Пруд 4' });
});
