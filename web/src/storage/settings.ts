import { isLanguage } from '../i18n/language.ts';
import { type Format, load, onOutsideChange, save } from './store.ts';

export interface Settings {
  music: boolean;
  sounds: boolean;
  hints: boolean;
  vibration: boolean;
  /** Absent until chosen: the browser's language is followed. */
  language?: string;
}

export const SETTINGS_KEY = 'settings';

export const settingsFormat: Format<Settings> = {
  version: 1,
  read: ({ music, sounds, hints, vibration, language }) => ({
    music: music !== false,
    sounds: sounds !== false,
    hints: hints !== false,
    vibration: vibration !== false,
    language: isLanguage(language) ? language : undefined,
  }),
};

const DEFAULTS: Settings = { music: true, sounds: true, hints: true, vibration: true };
const listeners = new Set<() => void>();
let current: Settings | undefined;
/** Choices that storage refused. They hold for as long as the page is open. */
let unsaved: Partial<Settings> = {};

const stored = (): Settings => ({ ...(load(SETTINGS_KEY, settingsFormat) ?? DEFAULTS), ...unsaved });

function adopt(next: Settings): void {
  current = next;
  for (const listener of listeners) listener();
}

export function settings(): Settings {
  if (!current) {
    current = stored();
    onOutsideChange((key) => {
      if (key === undefined || key === SETTINGS_KEY) adopt(stored());
    });
  }
  return current;
}

/** Applied to what is stored now, so that another tab's choices survive. False if it could not be kept. */
export function changeSettings(change: Partial<Settings>): boolean {
  const next = { ...stored(), ...change };
  const saved = save(SETTINGS_KEY, settingsFormat, next);
  unsaved = saved ? {} : { ...unsaved, ...change };
  adopt(next);
  return saved;
}

export function onSettingsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
