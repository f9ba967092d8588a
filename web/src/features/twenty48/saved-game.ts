import { freshSeed } from '../../engine/chain.ts';
import { hasErrors } from '../../engine/formats.ts';
import type { ShownState, Twenty48Game } from '../../engine/twenty48.ts';
import { toast } from '../../kit/messages.ts';
import { problemTexts } from '../../kit/problems.tsx';
import { keepGame } from '../../storage/games.ts';
import { onOutsideChange, readLatest, setAside, writeText } from '../../storage/store.ts';
import {
  dropReplaced,
  type EndingNote,
  endingNote,
  keepEndingNote,
  keepReplaced,
  lastReplaced,
  REPLACED_KEY,
} from '../../storage/twenty48-records.ts';
import { bestScore, bestScores } from './records.ts';

const UNREADABLE_KEY = `${REPLACED_KEY}.unreadable`;

let latest: SavedGame | undefined;
onOutsideChange((key) => latest?.hear(key));

/** One game's place in storage: its save, the games that it replaced, and the best score. */
export class SavedGame {
  /** Another tab has played on. */
  stale = false;
  onStale?: () => void;
  private readonly key: string;
  private note: EndingNote;

  /** A link that fixes the deal has a record of its own, and leaves the ordinary game alone. */
  constructor(
    private readonly game: Twenty48Game,
    private readonly seed?: number,
  ) {
    this.key = seed === undefined ? 'twenty48.game' : `twenty48.game.deal-${seed}`;
    this.note = this.freshNote();
    latest = this;
  }

  get hasReplaced(): boolean {
    return lastReplaced(this.key) !== undefined;
  }

  get isPractice(): boolean {
    return lastReplaced(this.key)?.reviewed === true && this.game.state().botHelped;
  }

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
    this.keepNote(this.freshNote());
  }

  write(state: ShownState): void {
    keepGame(this.key, this.game.save(), state.moves > 0);
    this.raiseBest(state);
  }

  deal(): void {
    this.game.start(this.seed ?? freshSeed());
    this.adopt();
  }

  /** Puts a new deal, or this save, in the running game's place, and keeps that one for `bringBack`. */
  replace(next?: string, reviewed?: true): void {
    const { moves, score, canMove } = this.game.state();
    const save = this.game.save();
    const last = lastReplaced(this.key);
    if (next !== undefined && this.open(next)) this.adopt();
    else this.deal();
    // Afterwards, so that in full storage it has the room that its own save took.
    if (moves > 0) keepReplaced({ game: this.key, save, score, over: !canMove, reviewed });
    // Practice with no move is not kept, so the reviewed game is now one that New game replaced.
    else if (last?.reviewed) keepReplaced({ ...last, reviewed });
  }

  /** Plays on from this earlier position of the running game. However often that is done, the first game is kept. */
  practise(save: string): void {
    if (!this.isPractice) this.replace(save, true);
    else if (this.open(save)) this.adopt();
  }

  /** Brings the reviewed game back. The practice is kept as any replaced game is. */
  endPractice(): void {
    const { score, canMove } = this.game.state();
    const save = this.game.save();
    if (this.bringBack()) keepReplaced({ game: this.key, save, score, over: !canMove });
  }

  /** True if the game that was replaced last is running again. One that cannot be is set aside. */
  bringBack(): boolean {
    const replaced = lastReplaced(this.key);
    if (!replaced) return false;
    dropReplaced(replaced);
    const isBack = this.open(replaced.save);
    if (isBack) this.adopt();
    else if (writeText(UNREADABLE_KEY, replaced.save)) setAside(UNREADABLE_KEY);
    return isBack;
  }

  /** True if the stored game was taken up. One that cannot be is set aside, and the player is told why. */
  resume(): boolean {
    this.stale = false;
    const text = readLatest(this.key);
    if (text === undefined) return false;
    if (!this.open(text)) {
      setAside(this.key);
      return false;
    }
    const state = this.game.state();
    const note = endingNote(this.key);
    // Restore may have put another game here since the note was made.
    if (note) this.note = { ...note, winDue: note.winDue && state.status === 'won' };
    else this.startAfresh();
    this.raiseBest(state);
    return true;
  }

  hear(changedKey: string | undefined): void {
    if (changedKey !== this.key) return;
    this.stale = true;
    this.onStale?.();
  }

  private open(save: string): boolean {
    const problems = this.game.resume(save);
    if (problems.length > 0) void problemTexts(problems).then((texts) => toast(texts.join(' ')));
    return !hasErrors(problems);
  }

  private adopt(): void {
    this.startAfresh();
    this.write(this.game.state());
  }

  private freshNote(): EndingNote {
    return { game: this.key, toBeat: bestScore(), winDue: false };
  }

  private keepNote(note: EndingNote): void {
    this.note = note;
    keepEndingNote(note);
  }

  private raiseBest({ score, botHelped }: ShownState): void {
    if (!botHelped && score > bestScore()) void bestScores.add(null, score);
  }
}
