/** What earns each feat. The engine has told what a move did, and these only count it. */
import type { GameState } from '../../engine/chain.ts';
import { groundKind, MISSILES, signKind, TWENTY48 } from '../../engine/tables.ts';
import type { ChainMove, Reviewed } from '../../kit/deeds.ts';
import { cellsOf, movesOf, placeOf } from '../chain/moves.ts';
import { results } from '../chain/records.ts';
import { dailies } from '../daily/records.ts';
import { ratingOf, runs } from '../endless/records.ts';
import { riddles } from '../riddles/records.ts';
import { beatenFoes, bestTiles, FEATS, type FeatName } from './records.ts';

/** The figure in a feat's text. */
export const NEEDS = {
  zigzag: 5,
  long: 12,
  serpent: 20,
  linked: 3,
  blast: 25,
  triple: 3,
  wideRing: 4,
  quarry: 5,
  pruning: 3,
  acorns: 2,
  cages: 3,
  moss: 8,
  weakSpot: 30,
  noBonus: 8,
  flawless: 5,
  rating: 1500,
} satisfies Partial<Record<FeatName, number>>;

export const lastMoveOf = (save: string): string => movesOf(save).at(-1) ?? '';

function countOf({ board, ground = [] }: GameState, elements: string[]): number {
  const kinds = [...[...board.join('')].map(signKind), ...[...ground.join('')].map(groundKind)];
  return kinds.filter((kind) => elements.includes(kind?.element ?? '')).length;
}

/** The pieces of a move's chain. */
export function linkedBy({ before, save }: ChainMove) {
  const spots = cellsOf(lastMoveOf(save)).map(placeOf);
  const kinds = spots.flatMap(({ column, row }) => signKind(before.board[row]?.[column] ?? '') ?? []);
  const tokens = kinds.filter(({ role }) => role === 'token');
  return { spots, kinds, tokens, bonuses: kinds.filter(({ role }) => role === 'bonus') };
}

const earned = (tests: Partial<Record<FeatName, boolean>>): FeatName[] => FEATS.filter((name) => tests[name]);

/** `plainMoves` is how many moves in a row, up to this one, are known to have set off no bonus. */
export function featsOfMove(move: ChainMove, plainMoves: number): FeatName[] {
  const { level, before, after } = move;
  const { reward = '_', enclosed = 0, combo = false, blasted = 0, harm = 0, parried = [] } = move.drawn ?? {};
  const { spots, kinds, tokens, bonuses } = linkedBy(move);
  const gone = (...elements: string[]): number => countOf(before, elements) - countOf(after, elements);
  const isSlanted = ({ column, row }: (typeof spots)[number], at: number): boolean =>
    column !== spots[at]?.column && row !== spots[at]?.row;
  const hasNova = kinds.some(({ element }) => element === 'nova');
  const isWon = after.status === 'won';
  const goalsMet = after.goals.filter(({ left }, goal) => left === 0 && before.goals[goal]?.left !== 0);
  return earned({
    zigzag: spots.length >= NEEDS.zigzag && spots.slice(1).every(isSlanted),
    long: tokens.length >= NEEDS.long,
    serpent: tokens.length >= NEEDS.serpent,
    prism: new Set(tokens).size > 1,
    rocket: ['rocket', 'column'].includes(signKind(reward)?.element ?? ''),
    bomb: signKind(reward)?.element === 'bomb',
    linked: bonuses.length > 0 && tokens.length >= NEEDS.linked,
    blast: blasted >= NEEDS.blast,
    combo,
    triple: combo && bonuses.length >= NEEDS.triple,
    ring: enclosed > 0,
    wideRing: enclosed >= NEEDS.wideRing,
    nova: hasNova && tokens.length > 0,
    supernova: hasNova && combo,
    quarry: gone('stone', 'ice') >= NEEDS.quarry,
    pruning: gone('bramble') >= NEEDS.pruning,
    acorns: gone('acorn') >= NEEDS.acorns,
    cages: gone('cage') >= NEEDS.cages,
    moss: gone('moss') >= NEEDS.moss,
    weakSpot: harm >= NEEDS.weakSpot && harm > tokens.length + blasted,
    parry: parried.length > 0,
    parryAll: parried.length > 1 && parried.length === before.foe?.marks.length,
    noBonus: isWon && plainMoves >= NEEDS.noBonus && plainMoves === level.moves - after.movesLeft,
    // A riddle gives no more moves than it takes.
    lastMove: isWon && after.movesLeft === 0 && level.refill !== false,
    twoGoals: goalsMet.length > 1,
  });
}

export function featsOfReview({ lines, total }: Reviewed): FeatName[] {
  const isWon = total.needed === 0;
  return earned({ flawless: isWon && lines.length >= NEEDS.flawless && !lines.some(({ mistake }) => mistake) });
}

/** Those that other records show, so that a returning player has them at once. */
export function featsOnRecord(): FeatName[] {
  return earned({
    allFoes: MISSILES.every((foe) => beatenFoes.get(foe)),
    // Any solution of a riddle has three.
    threeStars: results.entries().some(([level, { stars }]) => stars === 3 && !riddles.get(level)),
    riddle: riddles.entries().some(([, standing]) => standing === 'unaided'),
    underPar: dailies.entries().some(([, { status, made, par }]) => status === 'won' && made < par),
    rating: runs.entries().some(([, { difficulty }]) => ratingOf(difficulty) >= NEEDS.rating),
    tile: (bestTiles.get(null) ?? 0) >= TWENTY48.winningTile,
  });
}
