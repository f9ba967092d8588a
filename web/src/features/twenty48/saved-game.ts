import { freshSeed } from '../../engine/chain.ts';
import { hasErrors, type Problem } from '../../engine/formats.ts';
import type { ShownState, Twenty48Game } from '../../engine/twenty48.ts';
import { type Game, type GameKey, games } from '../games/records.ts';
import type { GameNow, Slot } from '../games/slot.ts';
import { bestScore, bestScores, endingNotes } from './records.ts';

/** The running game and its place in the store: its save, the games that it replaced, and the best score. */
export class SavedGame {
  private note = { toBeat: bestScore(), winDue: false };
  /** New games that Undo has taken back, for Redo. Any move ends that. */
  private takenBack: string[] = [];

  /** `tell` hears what the engine says of a save. */
  constructor(
    private readonly game: Twenty48Game,
    private readonly slot: Slot,
    private readonly tell: (problems: Problem[]) => void,
  ) {}

  /** The game that was put aside last. */
  get replaced(): [GameKey, Game] | undefined {
    return this.slot.aside[0];
  }

  get hasTakenBack(): boolean {
    return this.takenBack.length > 0;
  }

  get isPractice(): boolean {
    return this.replaced?.[1].reviewed === true && this.game.state().botHelped;
  }

  /** The game is won, and the player has not yet answered the dialog. */
  get winDue(): boolean {
    return this.note.winDue;
  }

  set winDue(winDue: boolean) {
    if (winDue !== this.note.winDue) this.keepNote({ ...this.note, winDue });
  }

  isRecord({ score, botHelped }: ShownState): boolean {
    return !botHelped && score > this.note.toBeat && score >= bestScore();
  }

  /** A dialog has been answered, or another game begins: only a higher score is news from now on. */
  startAfresh(): void {
    this.keepNote({ toBeat: bestScore(), winDue: false });
  }

  /** After a move, or with `isRetraced` after an undo or a redo. */
  write(isRetraced: boolean): void {
    if (!isRetraced) this.takenBack = [];
    this.slot.save(this.now());
    this.raiseBest();
  }

  /** True if the stored game was taken up. One that cannot be is set aside. */
  resume(): boolean {
    const stored = this.slot.take();
    if (!stored) return false;
    if (!this.open(stored.save)) {
      this.slot.setAside();
      return false;
    }
    this.takenBack = [];
    const note = endingNotes.get(null);
    if (!note || note.deal !== this.slot.place.deal) this.startAfresh();
    // Restore may have put another game here since the note was made.
    else this.note = { ...note, winDue: note.winDue && this.game.state().status === 'won' };
    this.raiseBest();
    return true;
  }

  deal(): void {
    const { deal } = this.slot.place;
    this.takenBack = [];
    this.game.start(deal === undefined ? freshSeed() : Number(deal));
    this.adopt();
  }

  /** Plays on from this earlier position of the running game. However often that is done, the first game is kept. */
  practise(save: string): void {
    const wasPractice = this.isPractice;
    if (!this.open(save)) return;
    this.takenBack = [];
    if (wasPractice) this.write(false);
    else this.adopt(true);
    this.startAfresh();
  }

  /** True if the game that was put aside last is running again. One that cannot be is set aside. */
  bringBack(): boolean {
    const [key, replaced] = this.replaced ?? [];
    if (!key || !replaced) return false;
    const left = this.now();
    if (!this.open(replaced.save)) {
      void games.setAside(key);
      return false;
    }
    this.slot.bringBack(key);
    // A game with moves has changed places with it, and is found in the list.
    this.takenBack = left.moves > 0 ? [] : [...this.takenBack, left.save];
    this.startAfresh();
    return true;
  }

  /** True if the new game that `bringBack` left is running again. */
  dealAgain(): boolean {
    const save = this.takenBack.pop();
    if (save === undefined || !this.open(save)) return false;
    this.adopt();
    return true;
  }

  private open(save: string): boolean {
    const problems = this.game.resume(save);
    if (problems.length > 0) this.tell(problems);
    return !hasErrors(problems);
  }

  /** Puts the stored game aside for the running one. */
  private adopt(reviewed = false): void {
    const [key, replaced] = this.replaced ?? [];
    // Its practice ends here.
    if (key && replaced?.reviewed) void games.put(key, { ...replaced, reviewed: undefined });
    this.slot.replace(this.now(), { reviewed });
    this.startAfresh();
  }

  private now(): GameNow {
    const { moves, score, canMove } = this.game.state();
    return { save: this.game.save(), moves, score, over: !canMove };
  }

  private raiseBest(): void {
    const { score, botHelped } = this.game.state();
    if (!botHelped && score > bestScore()) void bestScores.add(null, score);
  }

  private keepNote(note: typeof this.note): void {
    this.note = note;
    void endingNotes.put(null, { ...note, deal: this.slot.place.deal });
  }
}
