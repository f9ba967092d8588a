import type { JSX } from 'preact';
import { texts } from '#texts/feats.ts';
import { say } from '../../i18n/message.ts';
import { spriteUrl } from '../../kit/art.ts';
import { NEEDS } from './feats.ts';
import type { FeatName } from './records.ts';

/** A sprite, or else one of the pictures in medal.css. */
const PICTURES: Record<FeatName, string> = {
  zigzag: 'token-blue',
  long: 'token-red',
  serpent: 'token-green',
  prism: 'prism',
  rocket: 'rocket',
  bomb: 'bomb',
  linked: 'column',
  blast: 'bomb',
  combo: 'combo',
  triple: 'combo',
  ring: 'ring',
  wideRing: 'ring',
  nova: 'nova',
  supernova: 'nova',
  quarry: 'stone-1',
  pruning: 'bramble',
  acorns: 'acorn',
  cages: 'cage',
  moss: 'moss-2',
  weakSpot: 'foe-stone',
  parry: 'mark',
  parryAll: 'foe-ice',
  allFoes: 'foe-bramble',
  threeStars: '',
  noBonus: 'jewels',
  lastMove: 'token-pink',
  twoGoals: 'token-yellow',
  underPar: '',
  flawless: '',
  riddle: '',
  rating: '',
  tile: '',
};

const needOf = (name: FeatName): number | undefined => (NEEDS as Partial<Record<FeatName, number>>)[name];

export function featText(name: FeatName): { name: string; how: string } {
  const text = texts()[name];
  return { name: text.name, how: say(text.how, { count: needOf(name) ?? 0 }) };
}

export function Medal({ name, isEarned }: { name: FeatName; isEarned: boolean }): JSX.Element {
  return (
    <span class="medal" data-feat={name} data-earned={isEarned || undefined} aria-hidden="true">
      {PICTURES[name] ? <img src={spriteUrl(PICTURES[name])} alt="" /> : <i />}
      {needOf(name) && <small>{needOf(name)}</small>}
    </span>
  );
}
