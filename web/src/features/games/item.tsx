/** A stored game as a row of a list. */
import * as v from 'valibot';
import { texts } from '#texts/games.ts';
import { findLevel } from '../../campaign.ts';
import { locale, nameText } from '../../i18n/language.ts';
import { strings } from '../../kit/strings.ts';
import { Words } from '../../store/values.ts';
import { type Game, type GameKey, games, IN_PLAY, type Place } from './records.ts';
import type { Item } from './rows.tsx';
import { Thumbnail } from './thumbnail.tsx';

/** What a list shows of a save. Only opening a game tells whether it is sound. */
const Shown = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    level: v.optional(v.object({ name: v.optional(Words) })),
    position: v.object({
      board: v.union([v.array(v.string()), v.array(v.number())]),
      ground: v.optional(v.array(v.string())),
    }),
  }),
);

export function placeName({ game, level = '', deal }: Place): string | undefined {
  if (game === '2048') return '2048';
  if (level === 'endless') return texts().endless;
  if (level === 'daily')
    return new Date(`${deal}T12:00`).toLocaleDateString(locale(), { day: 'numeric', month: 'short' });
  const found = findLevel(level);
  return found && strings().levelNumber({ number: found.number });
}

export function gameItem(key: GameKey, game: Game): Item {
  const [place, shelf] = key;
  const { success, output } = v.safeParse(Shown, game.save);
  const shown = success ? output : undefined;
  const { soFar, putAside, finished } = texts();
  const state = game.over ? finished : shelf !== IN_PLAY && putAside;
  return {
    kind: games,
    key,
    value: game,
    title: [placeName(place), nameText(shown?.level?.name)].filter(Boolean).join(' · '),
    detail: [soFar({ moves: game.moves, score: game.score }), state].filter(Boolean).join(' · '),
    picture: () => shown && <Thumbnail {...shown.position} />,
  };
}
