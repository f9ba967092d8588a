import { type ComponentChildren, render } from 'preact';
import { nameText } from '../i18n/language.ts';
import { ownGame } from '../own-game.ts';
import { byId, setText, setVariables } from './dom.ts';

let toastTimer = 0;

/** A line that shows for long enough to be read, and is spoken. It goes with its screen. */
export function toast(text: string): void {
  const line = byId('toast');
  line.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(clearToast, 1800 + text.length * 55);
}

export function clearToast(): void {
  byId('toast').replaceChildren();
}

/** For screen readers alone. */
export function announce(text: string): void {
  const announcer = byId('announcer');
  // The same words again would not be spoken.
  if (!setText(announcer, text)) setText(announcer, `${text}\u00a0`);
}

/** Everything outside a modal dialog is dimmed and silenced, so messages follow the topmost one. */
export function moveMessagesTo(host: HTMLElement): void {
  host.append(byId('messages'));
}

export const gameTitle = (): string => nameText(ownGame?.name) || 'Chainfall';

export function setTitle(title: string, subtitle?: ComponentChildren): void {
  byId('title').textContent = title;
  setVariables(byId('title'), { letters: title.length });
  render(subtitle, byId('subtitle'));
  document.title = title === gameTitle() ? title : `${title} · ${gameTitle()}`;
}
