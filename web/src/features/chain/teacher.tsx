import type { ComponentChildren } from 'preact';
import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { signKind } from '../../engine/tables.ts';
import { nameText } from '../../i18n/language.ts';
import { type Mount, mount } from '../../kit/mount.ts';
import { idOf, isPressing, isUsed, type Lesson, lessonsOn, type PlayedMove } from './lessons.ts';
import type { Play } from './play.ts';
import { rememberTip, seenTips } from './records.ts';
import { lessonTip, type Tip } from './tip.ts';

/** A chain that lies over the board, to be drawn. */
export interface Guide {
  view: ComponentChildren;
  spoken: string;
}

/** Chooses the tip, and points a finger for a newcomer. A lesson stays until a move uses it, and only then is kept. */
export class Teacher {
  private level?: LevelJson;
  lesson?: Lesson;
  private guide?: Mount;

  constructor(private readonly play: Play) {}

  /** `isNew` is false once a move has been made. */
  open(level: LevelJson, state: GameState, isNew: boolean): void {
    this.close();
    if (state.status !== 'playing') return;
    this.level = level;
    const { finger } = this.play;
    const due = finger === 'always' && isNew ? 'chain' : this.unlearnt(level, state)[0];
    const authorOpens = isNew && this.authorsTip !== undefined;
    if (!authorOpens) this.lesson = due;
    // Elsewhere the idle hint does as much.
    const start = due === 'chain' && (finger || authorOpens) && threeInRow(level.board, state.board);
    if (start)
      this.point(
        <div id="finger" style={{ '--row': start.row, '--column': start.column }}>
          <i />
        </div>,
      );
  }

  /** The author's words open the level, and are back whenever no lesson is due. */
  get tip(): Tip | undefined {
    if (!this.level) return undefined;
    return this.lesson ? lessonTip(this.lesson, this.level) : this.authorsTip;
  }

  get isPointing(): boolean {
    return this.guide !== undefined;
  }

  /** Until the next move. */
  point(view: ComponentChildren): void {
    this.stopPointing();
    this.guide = mount('board-area');
    this.guide.show(view);
  }

  onMove(move: PlayedMove): void {
    this.stopPointing();
    if (!this.lesson || !isUsed(this.lesson, move)) return;
    rememberTip(idOf(this.lesson));
    this.lesson = undefined;
  }

  /** True if a new lesson came up. In mid-game only what is pressing does: the rest waits for the next opening. */
  onSettled(state: GameState): boolean {
    const { level, lesson } = this;
    if (!level || state.status !== 'playing' || state.movesLeft === level.moves) return false;
    const due = this.unlearnt(level, state);
    if (lesson && isPressing(lesson) && due.includes(lesson)) return false;
    // A ring is easily missed, so it is taught as soon as nothing else is.
    const next = due.find(isPressing) ?? due.find((each) => each === 'ring');
    this.lesson = next ?? (lesson && isPressing(lesson) ? undefined : lesson);
    return next !== undefined && next !== lesson;
  }

  close(): void {
    this.stopPointing();
    this.level = undefined;
    this.lesson = undefined;
  }

  private stopPointing(): void {
    this.guide?.remove();
    this.guide = undefined;
  }

  private get authorsTip(): Tip | undefined {
    const text = nameText(this.play.tip).trim();
    return text ? { text, isAuthors: true } : undefined;
  }

  /** A playtest teaches nothing. */
  private unlearnt(level: LevelJson, state: GameState): Lesson[] {
    if (!this.play.slot) return [];
    const seen = seenTips();
    return lessonsOn(level, state).filter((lesson) => !seen.has(idOf(lesson)));
  }
}

/** Where three equal tokens begin: those that the level places, or else any of this deal. */
function threeInRow(placed: string[], dealt: string[]): { row: number; column: number } | undefined {
  for (const board of [placed, dealt]) {
    for (const [row, signs] of board.entries()) {
      const column = [...signs].findIndex(
        (sign, at) =>
          signKind(sign)?.role === 'token' && [signs, dealt[row]].every((line) => line?.startsWith(sign.repeat(3), at)),
      );
      if (column >= 0) return { row, column };
    }
  }
}
