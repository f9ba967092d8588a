/** The files of a downloaded game: this build's player, with the designer's title and pack in its page. */
import type { Name } from '#game/engine';
import { digest, type OwnGame, type PlayablePack } from '#game/sharing';

/** What scripts/vite/game-kit.ts writes. */
export interface GameKit {
  page: string;
  manifest: string;
  /** All the rest, from the site's root. */
  files: { url: string; integrity?: string }[];
}

export interface PublishedGame {
  /** Where no language is known: before the page has started, in an installed app's name, on a link's card. */
  title: string;
  description: string;
  /** That of the title and the description. */
  language: string;
  /** Its id names the game's storage. */
  pack: OwnGame;
  /** By file, in place of Chainfall's. */
  icons?: Record<string, Uint8Array>;
}

/** With only these languages, unless it is written in none of them. Undefined if it has no words. */
function wordsIn(languages: string[], words: Name | undefined): Name | undefined {
  if (typeof words !== 'object') return words?.trim() ? words : undefined;
  const written = Object.entries(words).filter(([, text]) => text.trim());
  const chosen = written.filter(([tag]) => languages.some((language) => language.slice(0, 2) === tag.slice(0, 2)));
  return written.length > 0 ? Object.fromEntries(chosen.length > 0 ? chosen : written) : undefined;
}

/** What a published game's page holds. */
export function ownGameOf(
  pack: PlayablePack,
  { languages, name, opening, closing }: Omit<OwnGame, 'id' | 'levels'>,
): OwnGame {
  const cut = (words: Name | undefined) => wordsIn(languages, words);
  const levels = pack.levels.map(({ key, text }) => {
    const level = JSON.parse(text);
    // A tip that is empty still hides the pack's.
    return { key, text: JSON.stringify({ ...level, name: cut(level.name) ?? '', tip: cut(level.tip) ?? level.tip }) };
  });
  return {
    ...pack,
    levels,
    languages,
    name: cut(name) ?? '',
    tip: cut(pack.tip),
    opening: cut(opening),
    closing: cut(closing),
  };
}

const escapeHtml = (text: string): string => text.replace(/[&<>"/]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** No `<` can end the element. No `/` can pass for a file's address, which the offline worker looks for in a page. */
const scriptData = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c').replaceAll('/', '\\/');

/** Inline scripts and styles stay as they are, so the page's policy still has their checksums. Data needs none. */
function pageOf(page: string, game: PublishedGame): string {
  const [title, description] = [escapeHtml(game.title), escapeHtml(game.description)];
  const data = `<script type="application/json" id="own-game">${scriptData(game.pack)}</script>`;
  const changes: [RegExp, string][] = [
    [/<meta property="og:title".*?<meta name="twitter:card"[^>]*>/, `<meta property="og:title" content="${title}">`],
    [/<meta name="description"[^>]*>/, `<meta name="description" content="${description}">`],
    [/<h1 id="loading-title">.*?<\/h1>/s, `<h1 id="loading-title">${title}</h1>`],
    [/<noscript>Chainfall/, `<noscript>${title}`],
    [/<title>.*?<\/title>/, `<title>${title}</title><meta name="chainfall-storage" content="game-${game.pack.id}">`],
    [/<\/head>/, `${data}</head>`],
    [/<html lang="en"/, `<html lang="${game.language}"`],
  ];
  if (game.icons) changes.push([/<link rel="icon"[^>]*>/, '<link rel="icon" href="./icon-192.png">']);
  return changes.reduce((text, [part, replacement]) => {
    if (!part.test(text)) throw new Error(`The game's page has no ${part}`);
    return text.replace(part, () => replacement);
  }, page);
}

function manifestOf(manifest: string, { title, description, language }: PublishedGame): string {
  const { shortcuts, ...rest } = JSON.parse(manifest);
  return `${JSON.stringify({ ...rest, name: title, short_name: title, description, lang: language }, undefined, 2)}\n`;
}

/** Those of the kit's files that this game needs. */
export function filesToCopy({ files }: GameKit, { pack, icons }: PublishedGame): GameKit['files'] {
  return files.filter(({ url }) => {
    const language = /^assets\/texts\.([^.]+)\./.exec(url)?.[1];
    return language ? pack.languages.includes(language) : !(icons && /^[^/]*icon/.test(url));
  });
}

/** By path. `copied` holds the kit's files, and `worker` is the offline worker with no list of files. */
export function gameFiles(
  kit: GameKit,
  copied: Record<string, Uint8Array>,
  worker: string,
  game: PublishedGame,
): Record<string, Uint8Array> {
  const encoder = new TextEncoder();
  const files: Record<string, Uint8Array> = {
    'index.html': encoder.encode(pageOf(kit.page, game)),
    'manifest.webmanifest': encoder.encode(manifestOf(kit.manifest, game)),
    ...copied,
    ...game.icons,
  };
  const stored = Object.entries(files).map(([url, bytes]) => {
    const integrity = kit.files.find((file) => file.url === url)?.integrity;
    return integrity ? { url, revision: null, integrity } : { url, revision: digest(bytes.join()) };
  });
  return {
    ...files,
    'sw.js': encoder.encode(`self.__WB_MANIFEST=${JSON.stringify(stored)};\n(()=>{${worker}\n})();\n`),
  };
}
