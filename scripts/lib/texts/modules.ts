/** Writes build/texts/, which `#texts/*` names: a typed module for each area, and the list of languages. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Catalog, readCatalogs, translationOf } from './catalogs.ts';
import { compileAreas } from './compile.ts';

const ROOT = join(import.meta.dirname, '../../..');
const RUNTIME = 'web/src/i18n/language.ts';

/** A translator names the language. Until then it has the name that Unicode gives it. */
function ownName(catalog: Catalog): string | undefined {
  const named = translationOf(catalog, 'language.name', 'English');
  return named ?? new Intl.DisplayNames(catalog.tag, { type: 'language' }).of(catalog.tag);
}

/** Leaves alone what is up to date, which another process may be reading. */
function replaceFolder(folder: string, files: Map<string, string>): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder).filter((each) => !files.has(each))) rmSync(join(folder, name));
  for (const [name, text] of files) {
    const path = join(folder, name);
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}

/** Returns the files that the pages fetch, by area and then by name. */
export function writeTextModules(): Map<string, Record<string, string>> {
  const catalogs = readCatalogs();
  const names = Object.fromEntries(catalogs.map((catalog) => [catalog.tag, ownName(catalog)]));
  const languages = `export const LANGUAGES: Record<string, string> = ${JSON.stringify(names)};\n`;
  const forPages = new Map([['languages.ts', languages]]);
  const forNode = new Map(forPages);
  const fetched = new Map<string, Record<string, string>>();
  for (const [name, { type, trees }] of compileAreas(catalogs)) {
    const module = (maker: string, given: string): string =>
      `import { ${maker} } from '../../../${RUNTIME}';\nexport type Texts = ${type};\n` +
      `export const texts = ${maker}<Texts>(${given});\n`;
    const hash = createHash('sha256').update(JSON.stringify(trees)).digest('hex').slice(0, 8);
    forPages.set(`${name}.ts`, module('fetchedArea', `'${name}', '${hash}'`));
    forNode.set(`${name}.ts`, module('bundledArea', JSON.stringify(trees)));
    const files = Object.entries(trees).map(([tag, tree]) => [
      `texts.${tag}.${name}-${hash}.json`,
      JSON.stringify(tree),
    ]);
    fetched.set(name, Object.fromEntries(files));
  }
  replaceFolder(join(ROOT, 'build/texts/pages'), forPages);
  replaceFolder(join(ROOT, 'build/texts/node'), forNode);
  return fetched;
}
