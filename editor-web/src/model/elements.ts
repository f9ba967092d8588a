/** What the editor asks of the engine's tables. */
import { GROUNDS, type Ground, groundKind, kindsOf, type Sign, signKind } from '#game/engine';

export type Layer = 'sign' | 'ground';

/** What is painted with. */
export interface Ink {
  layer: Layer;
  letter: string;
}

export const RANDOM = '.' satisfies Sign;
/** Only a riddle has these. */
export const EMPTY = '_' satisfies Sign;
export const NO_CELL = '#' satisfies Sign;
export const BARE = '.' satisfies Ground;

/** A letter that means nothing is the validator's to report, so it forbids nothing here. */
export const allowsGround = (sign: string, ground: string): boolean =>
  !signKind(sign) || (groundKind(ground)?.allowedUnder.includes(sign) ?? true);

export const isOverToken = (ground: string): boolean => groundKind(ground)?.overToken ?? false;
/** In a mirror, a current runs the other way. */
export function mirroredGround(ground: string): string {
  const carries = groundKind(ground)?.carries;
  return (carries && GROUNDS.find((kind) => kind.carries === -carries)?.letter) || ground;
}

export const reflectionOf = (ink: Ink): Ink =>
  ink.layer === 'ground' ? { ...ink, letter: mirroredGround(ink.letter) } : ink;

/** A riddle has no random tokens, so there the same ink empties a cell. */
export const inkIn = (isRiddle: boolean, ink: Ink): Ink =>
  isRiddle && ink.layer === 'sign' && ink.letter === RANDOM ? { ...ink, letter: EMPTY } : ink;

export const leavesAtExit = (sign: string): boolean => signKind(sign)?.role === 'cargo';

export function spriteOf({ layer, letter }: Ink): string | undefined {
  const kind = layer === 'sign' ? signKind(letter) : groundKind(letter);
  return kind?.element ? kind.name : undefined;
}

/** Each strength of a colour or an element, weakest first. */
export const inksOf = (element: string): Ink[] =>
  kindsOf(element).map((kind) => ({
    layer: GROUNDS.some((ground) => ground === kind) ? 'ground' : 'sign',
    letter: kind.letter,
  }));

export const letterOfColor = (color: string): string => kindsOf(color)[0]?.letter ?? RANDOM;
