import { expect, test } from '@playwright/test';
import { itchPage } from '../../web/src/kit/itch.ts';

test("a link from itch.io names the designer's page, where it is known, and one from any other host needs none", () => {
  const upload = { hostname: 'html-classic.itch.zone' };
  expect(itchPage(upload, 'https://anna.itch.io/')).toBe('https://anna.itch.io/');
  expect(itchPage(upload, 'https://example.com/anna.itch.io/')).toBe('itch.io');
  expect(itchPage({ hostname: 'example.com' }, 'https://anna.itch.io/')).toBeUndefined();
});
