import type { Direction } from '../engine/twenty48.ts';

export type Tool = 'undo' | 'hint' | 'bot' | 'new';
export type Command = Direction | Tool;

/** By place on the keyboard, so that WASD works in a Russian layout too. */
const COMMANDS: Record<string, Command> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyU: 'undo',
  KeyZ: 'undo',
  KeyH: 'hint',
  KeyB: 'bot',
  KeyN: 'new',
};

/** The browser's own shortcuts are left to it, and holding a key repeats only moves and undo. */
export function commandOf({
  key,
  code,
  altKey,
  ctrlKey,
  metaKey,
  shiftKey,
  repeat,
}: KeyboardEvent): Command | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey)
    return !shiftKey && (/^[a-z]$/.test(key) ? key === 'z' : code === 'KeyZ') ? 'undo' : undefined;
  const command = COMMANDS[key] ?? COMMANDS[code];
  return repeat && (command === 'hint' || command === 'bot' || command === 'new') ? undefined : command;
}
