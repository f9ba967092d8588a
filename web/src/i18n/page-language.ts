import { ownGame } from '../own-game.ts';
import { language } from './language.ts';

/** Fonts and line breaks go by the page's language, and an installed app by its manifest's. A designer's game has one. */
export function markPageLanguage(): void {
  document.documentElement.lang = language();
  const link = ownGame ? null : document.querySelector<HTMLLinkElement>('link[rel=manifest]');
  const address =
    link &&
    new URL(language() === 'en' ? 'manifest.webmanifest' : `manifest.${language()}.webmanifest`, link.href).href;
  if (address && link.href !== address) link.href = address;
}
