import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { compareSaves, hasErrors, isUnderWay } from '../../engine/formats.ts';
import { toast } from '../../kit/messages.ts';
import { problemTexts } from '../../kit/problems.tsx';
import { keepGame } from '../../storage/games.ts';
import { onOutsideChange, readLatest, remove, setAside } from '../../storage/store.ts';
import type { Play } from './play.ts';
import { strings } from './strings.ts';

const PREFIX = 'game.';

export const gameKey = ({ keys }: Play): string | undefined => keys && PREFIX + keys.game;

/** The save that this tab last wrote or read. Any other in its place is another tab's. */
const lastSeen = new WeakMap<ChainGame, string>();

const isBegun = (game: ChainGame): boolean => game.state().movesLeft < game.level().moves;

export function saveGame(game: ChainGame, play: Play): void {
  const key = gameKey(play);
  if (!key) return;
  const text = game.save();
  lastSeen.set(game, text);
  const begun = isBegun(game);
  keepGame(key, text, begun);
  // Practice has seen the refills, so it says nothing of the level.
  if (begun && play.onSave && !game.state().practice) play.onSave(text);
}

/** Takes over a game that was saved under another name, unless the play has one of its own. */
export function moveGame(from: string, play: Play): void {
  const key = gameKey(play);
  const text = readLatest(PREFIX + from);
  if (key && text !== undefined && readLatest(key) === undefined && keepGame(key, text, true)) remove(PREFIX + from);
}

/** Unless another tab has saved a game of its own there since. */
export function forgetGame(game: ChainGame, play: Play): void {
  const key = gameKey(play);
  if (key && readLatest(key) === game.save()) remove(key);
}

/**
 * True if the saved game was taken up. A save carries its own level, so one whose level has since changed goes on
 * as it began, and says so.
 */
export function resumeGame(game: ChainGame, play: Play): boolean {
  const key = gameKey(play);
  const text = key && readLatest(key);
  if (!key || text === undefined) return false;
  lastSeen.set(game, text);
  const problems = game.resume(text);
  if (hasErrors(problems)) {
    setAside(key);
    toast(strings().storageTrouble[problems.some(({ code }) => code === 'newer-version') ? 'newer' : 'damaged']);
    return false;
  }
  const otherRules = problems.filter(({ code }) => code === 'save-other-rules');
  if (otherRules.length > 0) void problemTexts(otherRules).then((texts) => toast(texts.join(' ')));
  if (game.playsLike(play.level)) return true;
  const begun = isBegun(game);
  if (begun) toast(strings().levelChanged);
  return begun;
}

/** This game with more moves made, or one that another tab has begun since, and not finished. */
function hasNewerSave(engine: Engine, game: ChainGame, key: string): boolean {
  const text = readLatest(key);
  if (text === undefined || text === lastSeen.get(game)) return false;
  const { order, first } = compareSaves(engine, text, game.save());
  return order === 'later' || (order === 'unrelated' && first?.over === false);
}

/** Whether another tab has a game of this level under way, which this one has not seen. */
export function isPlayedElsewhere(engine: Engine, game: ChainGame, play: Play): boolean {
  const text = readLatest(gameKey(play) ?? '');
  return text !== lastSeen.get(game) && isUnderWay(engine, text);
}

/** Calls `catchUp` when another tab has a newer game, which a move here would overwrite. The answer ends the watch. */
export function watchSavedGame(engine: Engine, game: ChainGame, play: Play, catchUp: () => void): () => void {
  const key = gameKey(play);
  const check = (): unknown => key && !document.hidden && hasNewerSave(engine, game, key) && catchUp();
  // A window beside the other hears of the write. One that was asleep looks when it is shown.
  const stopListening = onOutsideChange((changed) => changed === key && check());
  document.addEventListener('visibilitychange', check);
  window.addEventListener('focus', check);
  return () => {
    stopListening();
    document.removeEventListener('visibilitychange', check);
    window.removeEventListener('focus', check);
  };
}
