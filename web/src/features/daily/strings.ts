import { texts } from '#texts/daily.ts';
import { joined, locale } from '../../i18n/language.ts';
import { strings as kit } from '../../kit/strings.ts';
import type { Day } from './days.ts';

export const strings = joined(kit, texts);

export const dayText = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });

export const shortDay = (day: Day): string => dayText(day, { day: 'numeric', month: 'short' });
export const longDay = (day: Day): string => dayText(day, { weekday: 'long', day: 'numeric', month: 'long' });
