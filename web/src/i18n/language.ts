import { type Language, settings } from '../storage/settings.ts';

export type { Language };

/** A level's or a pack's name: one text, or one for each language. */
export type Name = string | Record<string, string>;

export function language(): Language {
  const known = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));
  return settings().language ?? (known?.toLowerCase().startsWith('ru') ? 'ru' : 'en');
}

export function nameText(name: Name | undefined): string {
  if (typeof name !== 'object') return name ?? '';
  return name[language()] || name.en || Object.values(name).find((text) => text !== '') || '';
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language());
}
