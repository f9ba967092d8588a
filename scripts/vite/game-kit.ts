import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { GameKit } from '../../editor-web/src/publish/game-files.ts';

const sha256 = (bytes: string | Buffer): string => createHash('sha256').update(bytes).digest('base64');

/** The assets that the page names, and those that they name. Any JSON asset but texts holds Chainfall's own levels. */
function assetsOf(page: string, site: string): string[] {
  const names = readdirSync(join(site, 'assets'));
  const unreached = new Set(names.filter((name) => name.startsWith('texts.') || !name.endsWith('.json')));
  // A script names an area of texts, in every language, by its checksum.
  const mention = (name: string): string => /^texts\..*-(\w+)\.json$/.exec(name)?.[1] ?? name;
  const reached: string[] = [];
  const texts = [page];
  for (const text of texts) {
    for (const name of [...unreached].filter((each) => text.includes(mention(each)))) {
      unreached.delete(name);
      reached.push(`assets/${name}`);
      if (/\.(js|css)$/.test(name)) texts.push(readFileSync(join(site, 'assets', name), 'utf8'));
    }
  }
  return reached.sort();
}

/**
 * Tells the editor what a downloaded game is made of. The kit holds the game's page as it was built, since hosts add
 * to pages, and has a hashed name, so that an editor never meets another build's.
 */
export function gameKit(): Plugin {
  return {
    name: 'chainfall-game-kit',
    writeBundle({ dir: site = 'dist' }): void {
      const page = readFileSync(join(site, 'index.html'), 'utf8');
      const manifest = readFileSync(join(site, 'manifest.webmanifest'), 'utf8');
      const inRoot = readdirSync(site).filter((name) => name === 'licenses.txt' || /icon.*\.(png|svg)$/.test(name));
      const assets = assetsOf(page, site).map((url) => ({
        url,
        integrity: `sha256-${sha256(readFileSync(join(site, url)))}`,
      }));
      const kit: GameKit = { page, manifest, files: [...inRoot.map((url) => ({ url })), ...assets] };
      const text = JSON.stringify(kit);
      const name = `assets/game-kit-${sha256(text).replace(/\W/g, '').slice(0, 8)}.json`;
      writeFileSync(join(site, name), text);
      const editor = join(site, 'editor/index.html');
      const tag = `<meta name="chainfall-game-kit" content="../${name}">`;
      writeFileSync(editor, readFileSync(editor, 'utf8').replace('</title>', `</title>${tag}`));
    },
  };
}
