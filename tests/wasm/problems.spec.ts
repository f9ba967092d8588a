import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { validateLevel } from '../../web/src/engine/formats.ts';
import { problemText } from '../../web/src/i18n/problems.ts';
import { russianProblems } from '../../web/src/i18n/problems-ru.ts';
import { fixture } from './bad-input-cases.ts';

const problemKinds = async () => (await startModule('core')).ask<Record<string, string>>('cf_problem_kinds');
const parameters = (template) => new Set([...template.matchAll(/\{(\w+)/g)].map((match) => match[1]));

test('every code has a Russian message with the same parameters', async () => {
  const kinds = await problemKinds();
  expect(Object.keys(russianProblems).sort()).toEqual(Object.keys(kinds).sort());
  for (const [code, english] of Object.entries(kinds)) {
    expect(russianProblems[code], code).toMatch(/[а-я]{3}/);
    expect(parameters(russianProblems[code]), code).toEqual(parameters(english));
  }
});

test('every code is in the docs', async () => {
  const pages = ['level-format', 'command', 'stored-data', '2048'];
  const docs = pages.map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8')).join();
  expect(Object.keys(await problemKinds()).filter((code) => !docs.includes(`\`${code}\``))).toEqual([]);
});

test("Russian agrees with its numbers, and leaves the user's text alone", async () => {
  const core = await startModule('core');
  const level = JSON.parse(fixture('formats/level-v1.json'));
  const problemWith = (keys) =>
    validateLevel(core, JSON.stringify({ ...level, ...keys })).problems.find(({ severity }) => severity === 'error');
  const russian = (keys) => problemText(problemWith(keys), 'ru');
  expect([21, 22, 12].map((rows) => russian({ board: Array(rows).fill('i..') }).split('.')[0])).toEqual([
    'На поле 21 ряд',
    'На поле 22 ряда',
    'На поле 12 рядов',
  ]);
  expect(russian({ goals: [{ type: 'collect', color: 'pink', count: 3 }] })).toContain('3 фишки розового цвета');
  expect(russian({ moves: '{min} $& <b>' })).toContain('указано "{min} $& <b>".');
  expect(problemText(problemWith({ moves: 0 }), 'en')).toBe('"moves" is 0. Use a whole number from 1 to 200.');
});
