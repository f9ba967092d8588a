/** Takes the designer to a problem: its cell, its field, or its place in the JSON. */
import type { Problem } from '#game';
import { afterRender, focusOn } from '../focus.ts';
import { isWithin, problemKey } from '../model/draft.ts';
import { view } from '../view.ts';

/** The form has no control for these, though their paths may lie within one's. */
const ONLY_IN_JSON = ['unknown-key', 'duplicate-key', 'bad-row'];

/** The innermost control that the path lies in. */
const fieldAt = (path: string): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>('[data-path]')].findLast(({ dataset }) =>
    isWithin(path, dataset.path ?? ''),
  );

export function showProblem(problem: Problem): void {
  const { cell, path, code } = problem;
  view.set({
    chosenProblem: problemKey(problem),
    ...(cell ? { panel: 'board' } : { panel: 'setup', showJson: false }),
  });
  afterRender(() => {
    const field = ONLY_IN_JSON.includes(code) ? undefined : fieldAt(path);
    if (cell) focusOn(`.board [data-cell="${cell}"]`);
    else if (field) {
      field.closest('details')?.setAttribute('open', '');
      (field.querySelector<HTMLElement>('input, select, textarea') ?? field.querySelector('button'))?.focus();
    } else showInJson(problem);
  });
}

export function showInJson(problem: Problem | undefined): void {
  view.set({ panel: 'setup', showJson: true });
  if (problem) afterRender(() => selectLine(problem));
}

function selectLine({ params, path }: Problem): void {
  const area = document.querySelector<HTMLTextAreaElement>('.json-text');
  if (!area) return;
  const lines = area.value.split('\n');
  const key = `"${/[^.[\]"]*(?="?]?$)/.exec(path)?.[0]}"`;
  const line = typeof params.line === 'number' ? params.line - 1 : lines.findLastIndex((text) => text.includes(key));
  const start = lines.slice(0, Math.max(line, 0)).reduce((offset, text) => offset + text.length + 1, 0);
  area.setSelectionRange(start, start + (lines[line]?.length ?? 0));
  area.focus();
}
