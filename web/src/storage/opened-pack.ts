import type { Name } from '../i18n/language.ts';
import { type Format, isRecord, load, save } from './store.ts';

/** The pack file that the player opened last. */
export interface OpenedPack {
  name: Name;
  /** Each playable level's JSON. */
  levels: string[];
}

const packFormat: Format<OpenedPack> = {
  version: 1,
  read: ({ name, levels }) =>
    (typeof name === 'string' || isRecord(name)) &&
    Array.isArray(levels) &&
    levels.every((level) => isRecord(JSON.parse(level)))
      ? { name: name as Name, levels: levels.map(String) }
      : undefined,
};

let unsaved: OpenedPack | undefined;

export function openedPack(): OpenedPack | undefined {
  return unsaved ?? load('pack', packFormat);
}

export function keepPack(pack: OpenedPack): void {
  unsaved = save('pack', packFormat, pack) ? undefined : pack;
}
