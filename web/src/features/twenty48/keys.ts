import type { Direction } from '../../engine/twenty48.ts';
import { letterOf } from '../../kit/keys.ts';

/** `own` leaves practice for the game that was reviewed. It has a button, and no key. */
export type Command = Direction | 'undo' | 'redo' | 'hint' | 'bot' | 'new' | 'own';

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'repeat'>;

const ARROWS: Record<string, Direction> = { ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down' };

/**
 * WASD is a shape under the hand, so its place outranks a key's letter: on AZERTY it is ZQSD. Undo and Redo have two
 * letters each, so that every layout keeps one.
 */
const PLACES: Record<string, Direction> = { KeyA: 'left', KeyD: 'right', KeyW: 'up', KeyS: 'down' };

const LETTERS: Record<string, Command> = {
  a: 'left',
  d: 'right',
  w: 'up',
  s: 'down',
  u: 'undo',
  z: 'undo',
  r: 'redo',
  y: 'redo',
  h: 'hint',
  b: 'bot',
  n: 'new',
};

const NEVER_REPEATED: Command[] = ['hint', 'bot', 'new'];

/** The browser's own shortcuts are left to it. */
export function commandOf(press: Press): Command | undefined {
  if (press.altKey) return undefined;
  const letter = letterOf(press) ?? '';
  if (press.ctrlKey || press.metaKey) {
    if (letter === 'z') return press.shiftKey ? 'redo' : 'undo';
    // Cmd+Y opens the history on a Mac.
    return letter === 'y' && press.ctrlKey && !press.shiftKey ? 'redo' : undefined;
  }
  const command = ARROWS[press.key] ?? PLACES[press.code] ?? LETTERS[letter];
  return press.repeat && command && NEVER_REPEATED.includes(command) ? undefined : command;
}
