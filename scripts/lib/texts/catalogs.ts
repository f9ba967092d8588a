/** Reads and writes web/locales/*.po. An entry's context is its key, its id the English, and its string the translation. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { po } from 'gettext-parser';
import { campaignFiles } from '../../vite/campaign.ts';

export const LOCALES = join(import.meta.dirname, '../../../web/locales');

export interface Entry {
  english: string;
  translation: string;
  /** The English has changed since it was translated. */
  isFuzzy?: boolean;
  /** For translators, from en.po. */
  note?: string;
  /** A translator's own. */
  comment?: string;
}

export interface Catalog {
  /** As BCP 47 writes it. A file may be named with `_`, as translators' tools do. */
  tag: string;
  path: string;
  headers: Record<string, string>;
  entries: Map<string, Entry>;
}

export function emptyCatalog(path: string): Catalog {
  const name = basename(path, '.po').replaceAll('_', '-');
  try {
    const tag = new Intl.Locale(name).baseName;
    const headers = { 'Content-Type': 'text/plain; charset=utf-8', Language: tag.replaceAll('-', '_') };
    return { tag, path, headers, entries: new Map() };
  } catch {
    throw new Error(`${path}: "${name}" is no language tag. Name the file as de.po or pt-BR.po.`);
  }
}

function readCatalog(path: string): Catalog {
  const catalog = emptyCatalog(path);
  try {
    const { headers, translations } = po.parse(readFileSync(path), { validation: true });
    for (const [key, byEnglish] of Object.entries(translations).filter(([context]) => context)) {
      const [entry, twin] = Object.values(byEnglish);
      if (!entry || twin) throw new Error(`"${key}" is there twice`);
      const { extracted: note, translator: comment, flag } = entry.comments ?? {};
      const isFuzzy = flag?.includes('fuzzy');
      catalog.entries.set(key, { english: entry.msgid, translation: entry.msgstr[0] ?? '', isFuzzy, note, comment });
    }
    return { ...catalog, headers: { ...catalog.headers, ...headers } };
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}

/** English comes first: it says which texts there are. */
export function readCatalogs(folder = LOCALES): [english: Catalog, ...others: Catalog[]] {
  const others = readdirSync(folder).filter((name) => name.endsWith('.po') && name !== 'en.po');
  const catalogs = [
    readCatalog(join(folder, 'en.po')),
    ...others.sort().map((name) => readCatalog(join(folder, name))),
  ] as const;
  addLevelNames(catalogs);
  return [...catalogs];
}

type Words = string | Record<string, string> | undefined;

/** What the levels' files say, by the keys of the areas `levels` and `riddle-book`. */
function wordsInFiles(): [key: string, words: Words][] {
  const levels = join(LOCALES, '../../levels');
  const chapters = readdirSync(join(levels, 'riddles')).filter((name) => name.endsWith('.json'));
  const riddleWords = chapters
    .map((name) => jsonIn(join(levels, 'riddles', name)))
    .flatMap((chapter) => [chapter, ...(chapter.levels ?? [])].filter(({ tip }) => tip))
    .flatMap(({ id, name, tip }): [string, Words][] => [
      [`riddle-book.${id}.name`, name],
      [`riddle-book.${id}.tip`, tip],
    ]);
  return [
    ...campaignFiles(levels).map(({ id, path }): [string, Words] => [`levels.${id}`, jsonIn(path).name]),
    ...riddleWords,
  ];
}

/** Those two areas follow the files. A catalog translates a text only where its file does not. */
function addLevelNames([source, ...others]: readonly [Catalog, ...Catalog[]]): void {
  for (const key of source.entries.keys()) if (/^(levels|riddle-book)\./.test(key)) source.entries.delete(key);
  for (const [key, words] of wordsInFiles()) {
    const names = typeof words === 'string' ? { en: words } : { ...words };
    const english = names.en;
    if (!english) continue;
    source.entries.set(key, { english, translation: '' });
    for (const { tag, entries } of others) {
      const translation = (names as Record<string, string>)[tag];
      if (translation) entries.set(key, { english, translation });
    }
  }
}

interface Worded {
  id?: string;
  name?: Words;
  tip?: Words;
  levels?: Worded[];
}

function jsonIn(path: string): Worded {
  try {
    return { ...JSON.parse(readFileSync(path, 'utf8')) };
  } catch {
    // The levels' own checks say what is wrong with the file.
    return {};
  }
}

/** Undefined if it is missing, or translates another English than today's. */
export function translationOf(catalog: Catalog, key: string, english: string): string | undefined {
  const entry = catalog.entries.get(key);
  return entry?.translation && !entry.isFuzzy && entry.english === english ? entry.translation : undefined;
}

const byKey = new Intl.Collator('en', { numeric: true }).compare;

/** Writes it with English's entries. They are in order and unwrapped, so that changes by several people merge. */
export function writeCatalog(catalog: Catalog, source: Catalog): void {
  const entries = [...source.entries].sort(([one], [other]) => byKey(one, other));
  const translations = entries.map(([key, { english, note }]) => {
    const { translation = '', comment } = catalog.entries.get(key) ?? {};
    const flag = translation && !translationOf(catalog, key, english) ? 'fuzzy' : undefined;
    const comments = { extracted: note, translator: comment, flag };
    return [key, { [english]: { msgctxt: key, msgid: english, msgstr: [translation], comments } }];
  });
  const table = { charset: 'utf-8', headers: catalog.headers, translations: Object.fromEntries(translations) };
  writeFileSync(catalog.path, `${po.compile(table, { foldLength: 0 }).toString().trimEnd()}\n`);
}
