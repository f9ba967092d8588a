/** Writes deeds into the journal's records. */
import type { ChainMove, Deed, Reviewed } from '../../kit/deeds.ts';
import { digest } from '../../store/digest.ts';
import { isSame } from '../../store/values.ts';
import { ownSkill } from '../chain/review/verdict.ts';
import { featsOfMove, featsOfReview, featsOnRecord, lastMoveOf, linkedBy } from './feats.ts';
import { beatenFoes, bestMoves, bestTiles, type FeatName, feats, MEASURES, reviews, sizeToWatch } from './records.ts';

/** Answers those that are new. */
export function award(names: FeatName[]): FeatName[] {
  const fresh = names.filter((name) => !feats.get(name));
  for (const name of fresh) void feats.add(name, true);
  return fresh;
}

function noteReview(review: Reviewed): FeatName[] {
  const { save, total } = review;
  if (!total.winnable) return [];
  const [skill = 0, luck = 0] = [ownSkill(total), total.luck].map((moves) => Math.round(moves * 10) || 0);
  void reviews.add(digest(save), { time: Date.now(), skill, luck });
  return featsOfReview(review);
}

/** `bestMoves` must be loaded. */
export class Scribe {
  /** The latest move, and how many in a row up to it set off no bonus. */
  private plain?: { after: ChainMove['after']; moves: number };

  /** Answers the feats that the deed has earned for the first time. */
  note(deed: Deed): FeatName[] {
    if (deed.kind === 'tile') void bestTiles.add(null, deed.tile);
    const own = deed.kind === 'move' ? this.noteMove(deed) : deed.kind === 'review' ? noteReview(deed) : [];
    // Only the end of a game changes the other records.
    const isUnderWay = deed.kind === 'move' && deed.after.status === 'playing';
    return award(isUnderWay ? own : [...own, ...featsOnRecord()]);
  }

  private noteMove(move: ChainMove): FeatName[] {
    const { level, theme, before, after, save } = move;
    const { tokens, bonuses } = linkedBy(move);
    const sizes = { longest: tokens.length, biggest: after.score - before.score };
    for (const measure of MEASURES.filter((each) => sizes[each] > sizeToWatch(bestMoves.get(each)))) {
      const moment = { save, board: before.board, ground: before.ground, move: lastMoveOf(save), theme };
      void bestMoves.add(measure, { size: sizes[measure], moment });
    }
    if (level.foe && after.status === 'won') void beatenFoes.add(level.foe.throws, true);
    const earlier = this.plain && isSame(this.plain.after, before) ? this.plain.moves : 0;
    // A ring's blast may set off a bonus that is not in the chain.
    this.plain = { after, moves: bonuses.length > 0 || move.drawn?.enclosed ? 0 : earlier + 1 };
    return featsOfMove(move, this.plain.moves);
  }
}
