import type { JSX } from 'preact';
import { type Subject, spriteUrl, USUAL_FOE } from '#game';
import { gameIcons } from '#game/icons';
import { missileOf } from '../../model/edits.ts';
import { BARE, EMPTY, type Ink, inksOf, NO_CELL, RANDOM, spriteOf } from '../../model/elements.ts';

const ownIcons = import.meta.glob<string>('../../../icons/*.svg', { query: '?raw', import: 'default', eager: true });

const iconUrls = new Map(
  Object.entries({ ...gameIcons, ...ownIcons }).map(([path, svg]) => [
    path.slice(path.lastIndexOf('/') + 1, -'.svg'.length),
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
  ]),
);

export type Turn = 'right' | 'down' | 'left' | 'mirrored';

/** A one-colour icon, in the colour of the text around it. */
export function Icon({ name, turn }: { name: string; turn?: Turn }): JSX.Element {
  return <span class={`icon icon-${name}`} data-turn={turn} style={{ '--icon': `url("${iconUrls.get(name)}")` }} />;
}

export const Star = (): JSX.Element => <img class="star" src={iconUrls.get('star-full')} alt="" />;

const spriteUrls = new Map<string, string>();

export function Sprite({ name }: { name: string }): JSX.Element {
  if (!spriteUrls.has(name)) spriteUrls.set(name, spriteUrl(name));
  return <img class={`sprite sprite-${name}`} src={spriteUrls.get(name)} alt="" draggable={false} />;
}

const STAND_INS: Record<Ink['layer'], Record<string, string>> = {
  sign: { [RANDOM]: 'dice', [EMPTY]: 'empty', [NO_CELL]: 'hole' },
  ground: { [BARE]: 'bare' },
};

/** The game's own art for a sign or a ground, where it has any. */
export function InkArt({ ink }: { ink: Ink }): JSX.Element {
  const sprite = spriteOf(ink);
  return sprite ? <Sprite name={sprite} /> : <Icon name={STAND_INS[ink.layer][ink.letter] ?? 'help'} />;
}

/** The first of the things that a goal counts, or a sign for what it asks. A foe is that of the `level`. */
export function SubjectArt({ subject, level }: { subject: Subject | undefined; level?: object }): JSX.Element {
  const ink = subject && inksOf(subject)[0];
  if (subject === 'foe') return <Sprite name={`foe-${missileOf({ ...level }) ?? USUAL_FOE.throws}`} />;
  return ink ? <InkArt ink={ink} /> : <Icon name={subject === 'token' ? 'sweep' : subject ? 'trophy' : 'help'} />;
}
