import { expect, test } from '@playwright/test';
import { readCatalogs, translationOf } from '../../scripts/lib/texts/catalogs.ts';

test('Russian translates every text as it stands today', () => {
  const [english, ...others] = readCatalogs();
  const russian = others.find(({ tag }) => tag === 'ru');
  const lacking = [...english.entries].filter(([key, entry]) => !translationOf(russian, key, entry.english));
  expect(lacking.map(([key]) => key)).toEqual([]);
});
