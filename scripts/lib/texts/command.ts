/** scripts/texts. It changes the catalogs only if they still compile. */
import { join } from 'node:path';
import { type Catalog, emptyCatalog, LOCALES, readCatalogs, translationOf, writeCatalog } from './catalogs.ts';
import { compileAreas } from './compile.ts';
import { writeTextModules } from './modules.ts';

type Catalogs = ReturnType<typeof readCatalogs>;

function keysUnder(prefix: string, english: Catalog): string[] {
  const keys = [...english.entries.keys()].filter((key) => key === prefix || key.startsWith(`${prefix}.`));
  if (keys.length === 0) throw new Error(`There is no text "${prefix}".`);
  return keys;
}

function set(catalogs: Catalogs, words: string[]): void {
  const { entries } = catalogs[0];
  while (words.length > 0) {
    const [key = '', english] = words.splice(0, 2);
    if (!english || !/^[\w-]+\.\S+$/.test(key)) throw new Error(`Expected a key and its English at "${key}".`);
    entries.set(key, { note: entries.get(key)?.note, english, translation: '' });
    while (/^[\w-]+=/.test(words[0] ?? '')) {
      const [tag, translation = ''] = words.shift()?.split(/=(.*)/s) ?? [];
      const catalog = catalogs.find((each) => each.tag === tag);
      if (tag === 'note') entries.set(key, { english, translation: '', note: translation });
      else if (catalog) catalog.entries.set(key, { comment: catalog.entries.get(key)?.comment, english, translation });
      else throw new Error(`There is no catalog for "${tag}". Begin one with: scripts/texts add ${tag}`);
    }
  }
}

function rename(catalogs: Catalogs, [from = '', to]: string[]): void {
  if (!to) throw new Error('Give the old key and the new one.');
  for (const key of keysUnder(from, catalogs[0])) {
    const renamed = to + key.slice(from.length);
    if (catalogs[0].entries.has(renamed)) throw new Error(`There is a text "${renamed}" already.`);
    for (const { entries } of catalogs) {
      const entry = entries.get(key);
      entries.delete(key);
      if (entry) entries.set(renamed, entry);
    }
  }
}

function remove([english]: Catalogs, prefixes: string[]): void {
  for (const key of prefixes.flatMap((prefix) => keysUnder(prefix, english))) english.entries.delete(key);
}

function add(catalogs: Catalogs, tags: string[]): void {
  for (const catalog of tags.map((tag) => emptyCatalog(join(LOCALES, `${tag}.po`)))) {
    if (catalogs.some(({ tag }) => tag === catalog.tag)) throw new Error(`"${catalog.tag}" has a catalog already.`);
    catalogs.push(catalog);
  }
}

function tidy([english, ...others]: Catalogs): void {
  for (const catalog of others) {
    const lacking = [...english.entries].filter(([key, entry]) => !translationOf(catalog, key, entry.english));
    console.log(`${catalog.tag}: ${english.entries.size - lacking.length} of ${english.entries.size} translated`);
  }
}

const CHANGES: Record<string, (catalogs: Catalogs, words: string[]) => void> = { set, rename, remove, add, tidy };

try {
  const [verb, ...words] = process.argv.slice(2);
  if (verb) {
    const catalogs = readCatalogs();
    CHANGES[verb]?.(catalogs, words);
    compileAreas(catalogs);
    for (const catalog of catalogs) writeCatalog(catalog, catalogs[0]);
  }
  writeTextModules();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
