/** Undo and redo, of anything that can be carried out so as to yield its own opposite. */

const MOST_STEPS = 1000;

export class History<Step> {
  private readonly past: Step[] = [];
  private future: Step[] = [];
  /** What the latest step made it impossible to redo. */
  private lostFuture: Step[] = [];
  private gesture: string | undefined;

  /**
   * @param carryOut Does a step, and returns the step that takes it back.
   * @param join Makes one of two steps back in the same gesture.
   */
  constructor(
    private readonly carryOut: (step: Step) => Step,
    private readonly join: (earlier: Step, later: Step) => Step,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Steps of one gesture, such as a stroke or the typing in a field, are undone together. */
  perform(step: Step, gesture?: string): void {
    const back = this.carryOut(step);
    const earlier = gesture !== undefined && gesture === this.gesture ? this.past.pop() : undefined;
    this.past.push(earlier ? this.join(earlier, back) : back);
    if (this.past.length > MOST_STEPS) this.past.shift();
    if (!earlier) this.lostFuture = this.future.splice(0);
    this.gesture = gesture;
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  /** As if the gesture had never begun. Like `undo` and `redo`, it answers with the way back from what it did. */
  cancelGesture(): Step | undefined {
    if (this.gesture === undefined) return undefined;
    this.future = this.lostFuture;
    return this.travel(this.past, []);
  }

  undo(): Step | undefined {
    return this.travel(this.past, this.future);
  }

  redo(): Step | undefined {
    return this.travel(this.future, this.past);
  }

  private travel(from: Step[], to: Step[]): Step | undefined {
    this.endGesture();
    const step = from.pop();
    const back = step && this.carryOut(step);
    if (back) to.push(back);
    return back;
  }
}
