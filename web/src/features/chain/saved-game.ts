import type { ChainGame, GameState } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { compareSaves, hasErrors, type LevelJson } from '../../engine/formats.ts';
import { type ChainMove, tellDeed } from '../../kit/deeds.ts';
import { toast } from '../../kit/messages.ts';
import type { Resume } from '../../kit/mode.ts';
import { problemTexts } from '../../kit/problems.tsx';
import { askToPersist } from '../../store/device.ts';
import { tellTrouble } from '../../store/store.ts';
import type { GameKey } from '../games/records.ts';
import type { GameNow } from '../games/slot.ts';
import { isRiddle } from './elements.ts';
import type { Play } from './play.ts';
import { bestTotal, mergeResult } from './records.ts';
import { strings } from './strings.ts';

export type Move = Pick<ChainMove, 'level' | 'before' | 'after' | 'drawn'>;

/** Keeps the game on the board in its play's slot, and its result. In a playtest, with neither, it only deals. */
export class SavedGame {
  constructor(
    private readonly engine: Engine,
    private readonly game: ChainGame,
    private readonly play: Play,
  ) {}

  now({ movesLeft, score, status } = this.game.state(), level = this.game.level()): GameNow {
    // A lost riddle goes on after an Undo.
    const over = status === 'won' || (status === 'lost' && !isRiddle(level));
    return { save: this.game.save(), moves: level.moves - movesLeft, score, over };
  }

  /** Takes up the stored game, or else deals. */
  open(resume: Resume, isUnfinished: (state: GameState) => boolean): void {
    const isResumed = resume !== 'none' && this.resume() && (resume === 'any' || isUnfinished(this.game.state()));
    if (!isResumed) this.deal(this.play.seed);
  }

  /** A game with moves that was there is put aside. */
  deal(seed: number | undefined): void {
    this.game.start(this.play.level, seed);
    this.play.slot?.replace(this.now());
  }

  /**
   * True if the stored game was taken up. A save carries its own level, so one whose level has since changed goes on
   * as it began, and says so.
   */
  resume(): boolean {
    const { slot, level } = this.play;
    const stored = slot?.take();
    if (!stored) return false;
    const problems = this.game.resume(stored.save);
    if (hasErrors(problems)) {
      slot?.setAside();
      tellTrouble(problems.some(({ code }) => code === 'newer-version') ? 'newer' : 'damaged', 'game');
      return false;
    }
    const otherRules = problems.filter(({ code }) => code === 'save-other-rules');
    if (otherRules.length > 0) void problemTexts(otherRules).then((texts) => toast(texts.join(' ')));
    if (this.game.playsLike(level)) return true;
    if (stored.moves > 0) toast(strings().levelChanged);
    return stored.moves > 0;
  }

  /** True if the move won with a total that beats an earlier best. */
  keepMove(move: Move): boolean {
    const { level, after: state } = move;
    const { slot, result, occasion, onSave } = this.play;
    const now = this.now(state, level);
    occasion?.onMove?.(this.game);
    slot?.save(now);
    // Practice has seen the refills, so it says nothing of the level.
    if (state.practice) return false;
    onSave?.(now.save);
    if (slot) tellDeed({ kind: 'move', ...move, theme: this.play.theme, save: now.save });
    if (!result || state.status !== 'won') return false;
    const best = bestTotal(result);
    mergeResult(result, state);
    askToPersist();
    return best !== undefined && (state.total ?? state.score) > best;
  }

  /** From practice, the game that was reviewed. Before a deal's first move, the unfinished game that it replaced. */
  wayBack({ practice, movesLeft }: GameState, level: LevelJson): GameKey | undefined {
    if (practice) return this.play.slot?.aside.find(([, game]) => game.reviewed)?.[0];
    const latest = movesLeft === level.moves ? this.play.slot?.aside[0] : undefined;
    return latest && !latest[1].over ? latest[0] : undefined;
  }

  /** The position on the board takes the reviewed game's place. False if another tab has a game under way there. */
  practise(reviewed: GameNow): boolean {
    const { slot } = this.play;
    if (slot?.isStale && slot.game?.moves && !slot.game.over) return false;
    slot?.save(reviewed);
    slot?.replace(this.now(), { reviewed: true });
    return true;
  }

  /** Another tab has made more moves in this game, or has begun another since and not finished it. */
  get isBehind(): boolean {
    const { slot } = this.play;
    if (!slot?.isStale || !slot.game) return false;
    const { order } = compareSaves(this.engine, slot.game.save, this.game.save());
    // A fixed deal that was begun again reads as an earlier point of the game that is over here.
    const isAnother = order === 'unrelated' || (order === 'earlier' && this.now().over);
    return order === 'later' || (isAnother && !slot.game.over);
  }
}
