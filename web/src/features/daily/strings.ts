import { texts } from '#texts/daily.ts';
import { texts as kit } from '#texts/kit.ts';
import { joined, locale } from '../../i18n/language.ts';
import type { Day } from './days.ts';
import type { DailyAttempt } from './records.ts';

export const strings = joined(kit, texts);

export const dayText = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });

export const outcomeText = ({ status, made }: DailyAttempt): string => strings().outcome[status]({ count: made });

export function hintsText({ status, hints }: DailyAttempt): string | undefined {
  if (status !== 'won' || hints === undefined) return undefined;
  return hints === 0 ? strings().unaided : strings().hintsUsed({ count: hints });
}
