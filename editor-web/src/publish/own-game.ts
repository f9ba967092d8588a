import type { Name } from '#game/engine';
import type { OwnGame, PlayablePack } from '#game/sharing';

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
