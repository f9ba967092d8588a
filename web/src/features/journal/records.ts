/** What the journal cannot work out from other records. */
import * as v from 'valibot';
import { recordKind } from '../../store/kind.ts';
import { Count, canonical, HIGHEST, MARKS, ranked, Time } from '../../store/values.ts';

/** These names are stored, and a transfer link counts them, so a new one goes at the end. */
// biome-ignore format: a line is a row of the journal
export const FEATS = [
  'zigzag', 'long', 'serpent', 'prism',
  'rocket', 'bomb', 'linked', 'blast',
  'combo', 'triple', 'ring', 'wideRing',
  'nova', 'supernova', 'quarry', 'pruning',
  'acorns', 'cages', 'moss', 'weakSpot',
  'parry', 'parryAll', 'allFoes', 'threeStars',
  'noBonus', 'lastMove', 'twoGoals', 'underPar',
  'flawless', 'riddle', 'rating', 'tile',
] as const;

export type FeatName = (typeof FEATS)[number];

export const feats = recordKind({ name: 'feat', key: v.string(), ...MARKS });

/** By what each throws. A result does not tell, since its level may have had no foe then. */
export const beatenFoes = recordKind({ name: 'beaten foe', key: v.string(), ...MARKS });

/** The highest that the player has made in 2048 with no bot. */
export const bestTiles = recordKind({ name: '2048 tile', key: v.null(), ...HIGHEST });

const Moment = v.object({
  /** The game as saved just after the move. */
  save: v.string(),
  /** As they stood before it. */
  board: v.array(v.string()),
  ground: v.optional(v.array(v.string())),
  move: v.string(),
  theme: v.optional(v.string()),
});

export type Moment = v.InferOutput<typeof Moment>;

export const MEASURES = ['longest', 'biggest'] as const;
export type Measure = (typeof MEASURES)[number];

const BestMove = v.object({
  size: Count,
  moment: v.optional(Moment),
  /** If it is less than `size`, which then came by a link. */
  momentSize: v.optional(Count),
});

type BestMove = v.InferOutput<typeof BestMove>;

/** Of the best move that can be watched, or 0 if there is none. */
export const sizeToWatch = (best?: BestMove): number => (best?.moment ? (best.momentSize ?? best.size) : 0);

/** The longest chain, in tokens, and the biggest move, in points. A size travels without its `moment`. */
export const bestMoves = recordKind({
  name: 'best move',
  key: v.picklist(MEASURES),
  schema: BestMove,
  large: true,
  merge(a, b) {
    const size = Math.max(a.size, b.size);
    const [kept] = ranked(a, b, (best) => [best.moment !== undefined, sizeToWatch(best), canonical([best.moment])]);
    const { moment } = kept;
    return moment && sizeToWatch(kept) < size ? { size, moment, momentSize: sizeToWatch(kept) } : { size, moment };
  },
  travel: ({ size }) => ({ size }),
});

const Tenths = v.pipe(v.number(), v.integer());

/** By the digest of the game's save. Skill and luck are in tenths of a move, and the first review's stay. */
export const reviews = recordKind({
  name: 'reviewed game',
  key: v.string(),
  schema: v.object({ time: Time, skill: Tenths, luck: Tenths }),
  large: true,
  merge: (a, b) => ranked(a, b, ({ time }) => [-time])[0],
  travel: (review, room) => (room === 2 ? review : undefined),
});
