import type { Texts } from '../../locales/en/kit.ts';
import { language } from '../i18n/language.ts';
import { startupTexts } from '../i18n/startup-texts.ts';

export const strings = startupTexts('app', startupTexts('kit'));

/** Fills in shell.html: `data-text` names an element's text, and `data-label` its spoken name. */
export function translatePage(): void {
  const text = (key = ''): string => `${strings()[key as keyof Texts]}`;
  document.documentElement.lang = language();
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) node.textContent = text(node.dataset.text);
  for (const node of document.querySelectorAll<HTMLElement>('[data-label]')) {
    node.setAttribute('aria-label', text(node.dataset.label));
  }
}
