/** The palette: every sign and ground in the engine's tables, grouped by its role. */
import { GROUNDS, type Ground, SIGNS, type Sign, type SignKind } from '#game/engine';
import { type Ink, NO_CELL, RANDOM } from './elements.ts';

export const GROUPS = ['tokens', 'blocks', 'specials', 'ground'] as const;
export type GroupName = (typeof GROUPS)[number];

const GROUP_OF_ROLE: Record<SignKind['role'], GroupName | undefined> = {
  token: 'tokens',
  obstacle: 'blocks',
  bonus: 'specials',
  joiner: 'specials',
  cargo: 'specials',
  nothing: undefined,
};

const GROUP_OF_SIGN: Record<string, GroupName> = { [RANDOM]: 'tokens', [NO_CELL]: 'blocks' };

/** Digits, and letters that no tool has, in the palette's order. An entry with no key goes last in its group. */
const KEYS: { sign: Partial<Record<Sign, string>>; ground: Partial<Record<Ground, string>> } = {
  sign: {
    ...{ r: '1', g: '2', b: '3', y: '4', p: '5', '.': '0' },
    ...{ s: '6', i: '7', x: 'X', S: 'Shift+6', I: 'Shift+7', '#': '9' },
    ...{ '-': '8', '|': 'V', '*': 'Shift+8', '+': 'Z', o: 'O', a: 'A' },
  },
  ground: { m: 'G', M: 'Shift+G', c: 'C', '<': 'L', '>': 'Shift+L', '.': 'Shift+0' },
};

export interface Swatch extends Ink {
  group: GroupName;
  /** Such as "6" or "Shift+G". */
  shortcut: string | undefined;
}

const GROUPS_BY_LETTER: Record<Ink['layer'], Map<string, GroupName | undefined>> = {
  sign: new Map(SIGNS.map(({ letter, role }) => [letter, GROUP_OF_ROLE[role] ?? GROUP_OF_SIGN[letter]])),
  ground: new Map(GROUNDS.map(({ letter }) => [letter, 'ground'])),
};

export const SWATCHES = (['sign', 'ground'] as const).flatMap((layer): Swatch[] => {
  const [groups, keys] = [GROUPS_BY_LETTER[layer], new Map(Object.entries(KEYS[layer]))];
  return [...new Set([...keys.keys(), ...groups.keys()])].flatMap((letter) => {
    const group = groups.get(letter);
    return group ? { layer, letter, group, shortcut: keys.get(letter) } : [];
  });
});

export const sameInk = (a: Ink, b: Ink): boolean => a.layer === b.layer && a.letter === b.letter;
export const swatchOf = (ink: Ink): Swatch | undefined => SWATCHES.find((swatch) => sameInk(swatch, ink));
export const groupOf = (ink: Ink): GroupName => swatchOf(ink)?.group ?? GROUPS[0];
export const swatchesIn = (group: GroupName): Swatch[] => SWATCHES.filter((swatch) => swatch.group === group);

/** Shift counts only where it tells two apart, since some layouts need it for every digit. */
export function swatchFor(key: string, isShifted: boolean): Swatch | undefined {
  const withShortcut = (wanted: string): Swatch | undefined => SWATCHES.find(({ shortcut }) => shortcut === wanted);
  return (isShifted ? withShortcut(`Shift+${key}`) : undefined) ?? withShortcut(key);
}
