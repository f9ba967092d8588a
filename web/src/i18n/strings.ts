import { en } from './en.ts';
import { language } from './language.ts';
import { ru } from './ru.ts';

export type Strings = typeof en;

export function strings(): Strings {
  return language() === 'ru' ? ru : en;
}

/** Fills in shell.html: `data-text` names an element's text, and `data-label` its spoken name. */
export function translatePage(): void {
  const text = (key = ''): string => `${strings()[key as keyof Strings]}`;
  document.documentElement.lang = language();
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) node.textContent = text(node.dataset.text);
  for (const node of document.querySelectorAll<HTMLElement>('[data-label]')) {
    node.setAttribute('aria-label', text(node.dataset.label));
  }
}
