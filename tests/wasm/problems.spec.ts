import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { readCatalogs } from '../../scripts/lib/texts/catalogs.ts';
import { validateLevel } from '../../web/src/engine/formats.ts';
import { showLanguage } from '../../web/src/i18n/language.ts';
import { problemText } from '../../web/src/i18n/problems.ts';
import { fixture } from './bad-input-cases.ts';

const problemKinds = async () => (await startModule('core')).ask<Record<string, string>>('cf_problem_kinds');

test("the catalog has each of the engine's messages, as the engine words it", async () => {
  const asIcu = (message: string) => message.replace(/\{(\w+)\|(.*?)\|(.*?)\}/g, '{$1, plural, one {$2} other {$3}}');
  const kinds = Object.entries(await problemKinds()).map(([code, message]) => [`problems.${code}`, asIcu(message)]);
  const listed = [...readCatalogs()[0].entries].filter(([key]) => key.startsWith('problems.'));
  expect(Object.fromEntries(listed.map(([key, { english }]) => [key, english]))).toEqual(Object.fromEntries(kinds));
});

test.afterEach(() => showLanguage('en', []));

test('every code is in the docs', async () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const docs = pages.map((page) => readFileSync(`docs/${page}`, 'utf8')).join();
  expect(Object.keys(await problemKinds()).filter((code) => !docs.includes(`\`${code}\``))).toEqual([]);
});

test("Russian agrees with its numbers, and leaves the user's text alone", async () => {
  const core = await startModule('core');
  const level = JSON.parse(fixture('formats/level-v1.json'));
  const problemWith = (keys) =>
    validateLevel(core, JSON.stringify({ ...level, ...keys })).problems.find(({ severity }) => severity === 'error');
  await showLanguage('ru', []);
  const russian = (keys) => problemText(problemWith(keys));
  expect([21, 22, 12].map((rows) => russian({ board: Array(rows).fill('i..') }).split('.')[0])).toEqual([
    'На поле 21 ряд',
    'На поле 22 ряда',
    'На поле 12 рядов',
  ]);
  expect(russian({ goals: [{ type: 'collect', color: 'pink', count: 3 }] })).toContain('3 фишки розового цвета');
  expect(russian({ moves: '{min} $& <b>' })).toContain('указано "{min} $& <b>".');
  await showLanguage('en', []);
  expect(problemText(problemWith({ moves: 0 }))).toBe('"moves" is 0. Use a whole number from 1 to 200.');
});
