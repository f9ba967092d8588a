/** Shortcuts, anywhere on the page. */
import { isPlaytestKey, letterOf } from '#game';
import { exportLevel } from '../files/export.ts';
import { BOARD_CURSOR, focusOn } from '../focus.ts';
import { inkIn } from '../model/elements.ts';
import { library } from '../model/library.ts';
import { swatchFor } from '../model/swatches.ts';
import { announce } from '../notices.ts';
import { inkName, t } from '../strings/index.ts';
import { finishTyping } from '../typing.ts';
import { opening, TOOLS, type Tool, view } from '../view.ts';
import { duplicateLevel, newLevel, redo, togglePlaytest, undo } from './levels.ts';
import { selectAll } from './region.ts';

type Command = () => void;

export const TOOL_KEYS: Record<Tool, string> = { brush: 'B', rectangle: 'R', fill: 'F', erase: 'E', select: 'S' };

function chooseTool(tool: Tool): void {
  view.set({ tool });
  announce(t().tools[tool]);
}

function toggle(key: 'mirror' | 'showFlow' | 'showHeat'): void {
  view.toggle(key);
  announce(t().switched({ what: t()[key], isOn: view[key] }));
}

const LETTERS: Record<string, Command> = {
  ...Object.fromEntries(TOOLS.map((tool) => [TOOL_KEYS[tool], () => chooseTool(tool)])),
  M: () => toggle('mirror'),
  W: () => toggle('showFlow'),
  H: () => toggle('showHeat'),
  J: () => view.set({ showJson: !view.showJson, panel: 'setup' }),
  N: newLevel,
};

const WITH_CONTROL: Record<string, Command> = {
  Z: undo,
  Y: redo,
  S: exportLevel,
  D: duplicateLevel,
  O: () => document.querySelector<HTMLElement>('input[type=file]')?.click(),
};

export const isField = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.matches('input:not([type=file], [type=radio], [type=range]), textarea');

function chooseFromPalette(key: string | undefined, isShifted: boolean): Command | undefined {
  const swatch = key && swatchFor(key, isShifted);
  if (!swatch) return undefined;
  return () => {
    view.chooseInk(swatch);
    announce(inkName(inkIn(library.inspection.isRiddle, swatch)));
  };
}

/** On a phone the board may be out of sight, and cannot take the focus. */
function leave(field: HTMLElement): void {
  field.blur();
  focusOn(BOARD_CURSOR);
}

/** By the mark on the key, or by its place on a layout that has letters there. */
function stepFor({ key, code }: KeyboardEvent): number | undefined {
  const mark = /^[\p{L}\p{M}]+$/u.test(key) ? { BracketLeft: '[', BracketRight: ']' }[code] : key;
  return { '[': -1, ']': 1 }[mark ?? ''];
}

function withControl({ target, shiftKey }: KeyboardEvent, letter: string): Command | undefined {
  // A text area keeps the browser's own undo, which also restores the caret.
  if (target instanceof HTMLTextAreaElement && letter !== 'S') return undefined;
  if (shiftKey) return letter === 'Z' ? redo : undefined;
  return letter === 'A' && !isField(target) ? selectAll : WITH_CONTROL[letter];
}

function commandFor(event: KeyboardEvent): Command | undefined {
  const { target, key, code, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  const letter = letterOf(event)?.toUpperCase();
  if (event.isComposing || event.defaultPrevented) return undefined;
  // A playtest that began in a dialog takes that dialog's place.
  if (view.playtest) return isPlaytestKey(event) || (key === 'Escape' && !repeat) ? togglePlaytest : undefined;
  if (view.dialog || altKey) return undefined;
  if (ctrlKey || metaKey) return letter ? withControl(event, letter) : undefined;
  const byLetter = isPlaytestKey(event) ? togglePlaytest : repeat ? undefined : LETTERS[letter ?? ''];
  if (isField(target)) {
    if (key === 'Escape') return () => leave(target);
    // Letters mean nothing in a number, so "2", "5", "P" sets the moves and plays.
    return target.inputMode === 'numeric' ? byLetter : undefined;
  }
  if (key === '?') return opening('help');
  const step = stepFor(event);
  if (step) return () => library.openAt(library.openIndex + step);
  // A list takes letters to find its entries.
  if (target instanceof HTMLSelectElement && letter) return undefined;
  return byLetter ?? chooseFromPalette(letter ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1], shiftKey);
}

export function listenForKeys(): void {
  window.addEventListener('keydown', (event) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    finishTyping();
    command();
  });
  // Safari leaves the focus in a field when a button is pressed.
  window.addEventListener('pointerdown', ({ target }) => target !== document.activeElement && finishTyping(), true);
}
