import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { compareSaves, hasErrors } from '../../engine/formats.ts';
import { toast } from '../../kit/messages.ts';
import { problemTexts } from '../../kit/problems.tsx';
import { tellTrouble } from '../../store/store.ts';
import type { GameNow, Slot } from '../games/slot.ts';
import { strings } from './strings.ts';

export function gameNow(game: ChainGame, state = game.state(), level = game.level()): GameNow {
  const { movesLeft, score, status } = state;
  return { save: game.save(), moves: level.moves - movesLeft, score, over: status !== 'playing' };
}

/**
 * True if the slot's game was taken up. A save carries its own level, so one whose level has since changed goes on as
 * it began, and says so.
 */
export function resumeGame(game: ChainGame, level: string, slot: Slot | undefined): boolean {
  const stored = slot?.take();
  if (!stored) return false;
  const problems = game.resume(stored.save);
  if (hasErrors(problems)) {
    slot?.setAside();
    tellTrouble(problems.some(({ code }) => code === 'newer-version') ? 'newer' : 'damaged', 'game');
    return false;
  }
  const otherRules = problems.filter(({ code }) => code === 'save-other-rules');
  if (otherRules.length > 0) void problemTexts(otherRules).then((texts) => toast(texts.join(' ')));
  if (game.playsLike(level)) return true;
  if (stored.moves > 0) toast(strings().levelChanged);
  return stored.moves > 0;
}

/** Another tab has made more moves in this game, or has begun another since and not finished it. */
export function hasNewerGame(engine: Engine, save: string, slot: Slot | undefined): boolean {
  if (!slot?.isStale || !slot.game) return false;
  const { order } = compareSaves(engine, slot.game.save, save);
  return order === 'later' || (order === 'unrelated' && !slot.game.over);
}
