/** A record for each choice that the player has made, so that a backup never overrides one. */
import * as v from 'valibot';
import { isLanguage } from '../i18n/language.ts';
import { recordKind } from './kind.ts';
import { together } from './store.ts';

const DEFAULTS = { music: true, sounds: true, hints: true, vibration: true };

/** `language` is absent until chosen: the browser's is followed. */
export type Settings = typeof DEFAULTS & { language?: string };

export const choices = recordKind({
  name: 'setting',
  key: v.string(),
  schema: v.union([v.boolean(), v.string()]),
  travel: (choice) => choice,
});

export function settings(): Settings {
  const language = choices.get('language');
  const switches = Object.entries(DEFAULTS).map(([name, usual]) => [name, choices.get(name) ?? usual]);
  return { ...Object.fromEntries(switches), language: isLanguage(language) ? language : undefined };
}

export function changeSettings(change: Partial<Settings>): Promise<boolean> {
  return together(() => {
    for (const [name, value] of Object.entries(change)) void choices.put(name, value);
  });
}

export const onSettingsChange = (listener: () => void): (() => void) => choices.watch(listener);
