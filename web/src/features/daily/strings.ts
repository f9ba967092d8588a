import type { Texts } from '../../../locales/en/daily.ts';
import { language, translated } from '../../i18n/language.ts';
import { strings as kit } from '../../kit/strings.ts';
import type { Day } from './days.ts';

export const strings = translated(
  import.meta.glob<Texts>('../../../locales/*/daily.ts', { eager: true, import: 'texts' }),
  kit,
);

/** In the game's language, in the order of the player's region if the browser names one for it. */
export function dayText(day: Day, parts: Intl.DateTimeFormatOptions): string {
  const regional = navigator.languages.find((tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(language()));
  return new Date(day).toLocaleDateString(regional ?? language(), { ...parts, timeZone: 'UTC' });
}

export const shortDay = (day: Day): string => dayText(day, { day: 'numeric', month: 'short' });
export const longDay = (day: Day): string => dayText(day, { weekday: 'long', day: 'numeric', month: 'long' });
