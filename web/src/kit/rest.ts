/** Keeps work that can wait, such as a download or a notice, out of an animation's frames. */
let waiting: (() => void)[] | undefined;

export const atRest = (): Promise<void> => new Promise((resume) => (waiting ? waiting.push(resume) : resume()));

export function beginMotion(): void {
  waiting ??= [];
}

export function endMotion(): void {
  // In tasks of their own, or they would lengthen the last frame.
  for (const resume of waiting ?? []) setTimeout(resume);
  waiting = undefined;
}
