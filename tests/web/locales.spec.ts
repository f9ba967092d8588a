import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { readCatalogs, translationOf, writeCatalog } from '../../scripts/lib/texts/catalogs.ts';
import { compileAreas } from '../../scripts/lib/texts/compile.ts';
import { generatedName, withOwnLanguage } from '../../web/src/i18n/generated-names.ts';
import {
  bundledArea,
  closest,
  formatNumber,
  language,
  locale,
  nameText,
  showLanguage,
} from '../../web/src/i18n/language.ts';
import { publishedOn } from '../support/daily.ts';

let folder = '';
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'chainfall-locales-'));
  copyFileSync('web/locales/en.po', join(folder, 'en.po'));
});
test.afterEach(async () => {
  rmSync(folder, { recursive: true });
  await showLanguage('en', []);
});

const MOVES = '{moves, plural, one {# move} other {# moves}} left';
const entry = (key: string, english: string, translation: string): string =>
  `msgctxt "${key}"\nmsgid "${english}"\nmsgstr "${translation}"\n\n`;

/** The texts of a language that has only these entries. */
function textsOf(file: string, entries: string) {
  writeFileSync(join(folder, file), `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n${entries}`);
  const catalogs = readCatalogs(folder);
  const areas = compileAreas(catalogs);
  return (area: string) => bundledArea<Record<string, never>>(areas.get(area).trees)(catalogs[1].tag);
}

test('Russian translates every text as it stands today', () => {
  const [english, ...others] = readCatalogs();
  const russian = others.find(({ tag }) => tag === 'ru');
  const lacking = [...english.entries].filter(([key, entry]) => !translationOf(russian, key, entry.english));
  expect(lacking.map(([key]) => key)).toEqual([]);
});

test('no language shows the inside of a placeholder as text', () => {
  const trees = JSON.stringify([...compileAreas(readCatalogs()).values()].map((area) => area.trees));
  expect(trees.match(/\w+, (number\b|plural,|select,)/g)).toBeNull();
});

test('a language is one file, as a PO editor writes it, and what is missing, fuzzy or outdated is English', () => {
  const texts = textsOf(
    'pt_BR.po',
    [
      entry('chain.movesLeft', MOVES, '"\n"{moves, plural, one {Resta # jogada} "\n"other {Restam # jogadas}}'),
      entry('levels.first-light', 'First light', 'Primeira luz'),
      `#, fuzzy\n${entry('kit.close', 'Close', 'Perto')}`,
      entry('kit.music', 'Muzak', 'Muzak'),
      entry('kit.gone', 'Gone', 'Foi-se'),
    ].join(''),
  );
  expect([0, 1, 1200].map((moves) => texts('chain').movesLeft({ moves }))).toEqual([
    'Resta 0 jogada',
    'Resta 1 jogada',
    'Restam 1.200 jogadas',
  ]);
  expect(texts('levels')).toMatchObject({ 'first-light': 'Primeira luz', 'thin-ice': 'Thin ice' });
  expect(texts('kit')).toMatchObject({ close: 'Close', music: 'Music', sounds: 'Sounds' });

  const [english, portuguese] = readCatalogs(folder);
  writeCatalog(portuguese, english);
  expect(readFileSync(portuguese.path, 'utf8')).toContain(`#, fuzzy\n${entry('kit.music', 'Music', 'Muzak')}`);
});

for (const [translation, cause] of [
  ['{züge} übrig', 'The English has no {züge}'],
  ['{moves, plural, one {# Zug}}', 'needs the case "other"'],
  ['{moves, plural, few {# Züge} other {# Züge}}', 'few is not valid in this locale'],
  ['{moves übrig', 'invalid syntax'],
]) {
  test(`a translation such as "${translation}" stops the build, which names its file, key and fault`, () => {
    const compile = () => textsOf('de.po', entry('chain.movesLeft', MOVES, translation));
    expect(compile).toThrow('de.po: chain.movesLeft: ');
    expect(compile).toThrow(cause);
  });
}

test('the browser’s languages choose in their order, whatever the region, and the region spells numbers', async () => {
  const offered = ['en', 'es', 'pt-BR', 'zh-Hans'];
  const asked = [['es-MX', 'en'], ['pt-PT'], ['zh-SG'], ['nl', 'PT-br'], ['C', 'en-US@posix'], ['nl']];
  expect(asked.map((tags) => closest(tags, offered))).toEqual(['es', 'pt-BR', 'zh-Hans', 'pt-BR', 'en', undefined]);
  await showLanguage(undefined, ['nl-NL', 'en-IN']);
  expect([language(), formatNumber(1234567)]).toEqual(['en', '12,34,567']);
  await showLanguage('ru', ['en-IN']);
  expect([locale(), nameText({ en: 'Ice', 'ru-RU': 'Лёд' }), nameText({ de: 'Eis', en: 'Ice' })]).toEqual([
    'ru',
    'Лёд',
    'Ice',
  ]);
});

test('a generated name agrees in gender and number, and a stored daily keeps its own or gains one', async () => {
  await showLanguage('ru', []);
  expect(
    ['fox', 'crown', 'sun', 'gate'].map((picture) => generatedName({ picture, about: 'ice', wording: 2 })),
  ).toEqual([
    { en: 'Ice fox', ru: 'Ледяной лис' },
    { en: 'Ice crown', ru: 'Ледяная корона' },
    { en: 'Ice sun', ru: 'Ледяное солнце' },
    { en: 'Ice gate', ru: 'Ледяные ворота' },
  ]);
  const nameOf = (name: object) => JSON.parse(withOwnLanguage(JSON.stringify({ name }))).name;
  expect(nameOf({ en: 'Ice fox 2' }).ru).toBe('Ледяной лис 2');
  expect([nameOf({ en: 'Ice fox', ru: 'Свой' }).ru, nameOf({ en: 'No such thing' }).ru]).toEqual(['Свой', undefined]);
  for (let date = 10; date < 32; date++) {
    const { name } = JSON.parse(publishedOn(`2027-01-${date}`).level);
    expect(nameOf({ en: name.en })).toEqual(name);
  }
});
