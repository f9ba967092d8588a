/** A number that waits for Enter is put in place before any command runs, so it lands where it was typed. */

let finish: (() => void) | undefined;

/** `undefined` when nothing waits any more. */
export function whileTyping(finishNow: (() => void) | undefined): void {
  finish = finishNow;
}

export function finishTyping(): void {
  const waiting = finish;
  finish = undefined;
  waiting?.();
}
