import { texts as app } from '#texts/app.ts';
import { texts as kit, type Texts } from '#texts/kit.ts';
import { joined } from '../i18n/language.ts';
import { markPageLanguage } from '../i18n/page-language.ts';

export const strings = joined(kit, app);

/** Fills in shell.html: `data-text` names an element's text, and `data-label` its spoken name. */
export function translatePage(): void {
  const text = (key = ''): string => `${strings()[key as keyof Texts]}`;
  markPageLanguage();
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) node.textContent = text(node.dataset.text);
  for (const node of document.querySelectorAll<HTMLElement>('[data-label]')) {
    node.setAttribute('aria-label', text(node.dataset.label));
  }
}
