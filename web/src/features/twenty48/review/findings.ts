import { CERTAIN_LOSS, type MoveReview } from '../../../engine/twenty48.ts';

/** A smaller rise is within the bot's own error. */
export const LEAST_RISE = CERTAIN_LOSS / 50;
const MOST_SLIPS = 3;
/** Moves closer than this are one stretch of trouble, which only its worst move stands for. */
const LEAST_APART = 5;
/** The first part is short, so that its answer comes at once. */
const FIRST_PART = 20;
const LATER_PART = 150;

export interface Slip {
  /** The move's number, from 1. */
  step: number;
  rise: number;
}

/** Gives the reviews of the moves from `first` up to but not including `end`, counted from 0. */
type Reviewer = (first: number, end: number) => Promise<MoveReview[]>;

/** What is known of a game. It fills in from the end backward, since that is where a game is most often lost. */
export class Findings {
  /** Of the game's last moves, in order. */
  private known: MoveReview[] = [];

  constructor(
    readonly count: number,
    private readonly reviewer: Reviewer,
  ) {}

  get shareDone(): number {
    return this.known.length / this.count;
  }

  /** Undefined until it has been reached. */
  at(step: number): MoveReview | undefined {
    return this.known[step - 1 - (this.count - this.known.length)];
  }

  /** The few moves that most raised the danger, in the order of play. */
  slips(): Slip[] {
    const firstStep = this.count - this.known.length + 1;
    const worstFirst = this.known
      .map(({ rise }, index) => ({ step: firstStep + index, rise }))
      .filter(({ rise }) => rise >= LEAST_RISE)
      .sort((a, b) => b.rise - a.rise || b.step - a.step);
    const chosen: Slip[] = [];
    for (const slip of worstFirst) {
      if (chosen.length === MOST_SLIPS) break;
      if (chosen.every(({ step }) => Math.abs(step - slip.step) >= LEAST_APART)) chosen.push(slip);
    }
    return chosen.sort((a, b) => a.step - b.step);
  }

  /** Goes on from where it was aborted or failed, and rejects in either case. */
  async fill(onChange: () => void, signal?: AbortSignal): Promise<void> {
    while (this.known.length < this.count) {
      const end = this.count - this.known.length;
      const first = Math.max(0, end - (end === this.count ? FIRST_PART : LATER_PART));
      const part = await this.reviewer(first, end);
      signal?.throwIfAborted();
      if (part.length !== end - first) throw new Error('The saved game was refused');
      this.known = [...part, ...this.known];
      onChange();
    }
  }
}
