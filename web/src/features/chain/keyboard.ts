/** Chain by keyboard and screen reader. */
import type { ChainGame } from '../../engine/chain.ts';
import { letterOf } from '../../kit/keys.ts';
import { announce } from '../../kit/messages.ts';
import type { Shell } from '../../kit/shell.ts';
import { spokenChain } from './narration.ts';
import type { Replay } from './replay.ts';
import { strings } from './strings.ts';

interface KeyTargets {
  /** A game that is being watched, if the keys may pause and step it. */
  replay?: Replay;
  askHint(): void;
}

/** True if the key was used. */
export function obeyKey(event: KeyboardEvent, { display, grid }: Shell, { replay, askHint }: KeyTargets): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  if (replay && event.key === 'ArrowRight') replay.step();
  else if (replay && event.key === ' ' && !(event.target instanceof HTMLButtonElement)) {
    if (!event.repeat) replay.pause(!replay.status.paused);
  } else if (letterOf(event) === 'h') {
    if (!event.repeat) askHint();
  } else if (event.key === 'Escape') {
    display.cancelGesture();
    announce(strings().chainDropped);
  } else return grid.navigate(event);
  return true;
}

export function chooseCell(game: ChainGame, column: number, row: number): void {
  const before = game.drawn().cells.length;
  const accepted = game.choose(column, row);
  const drawn = game.drawn();
  if (!accepted) announce(drawn.cells.length < before ? strings().chainDropped : strings().cannotLink);
  else if (drawn.cells.length > 0) announce(spokenChain(drawn));
}
