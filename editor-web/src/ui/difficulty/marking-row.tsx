import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { view } from '../../view.ts';

const mark = (markedCells: string[]): void => {
  if (markedCells.length + view.state.markedCells.length > 0) view.set({ markedCells });
};

interface Props {
  cells: string[];
  onClick(button: HTMLElement): void;
  children: ComponentChildren;
}

/** A row of a list of suggestions. Pointing at it marks its cells on the board. */
export function MarkingRow({ cells, onClick, children }: Props): JSX.Element {
  const show = (): void => mark(cells);
  const hide = (): void => mark([]);
  useLayoutEffect(() => hide, []);
  return (
    <li>
      <button
        type="button"
        class="button suggestion"
        onPointerEnter={show}
        onPointerLeave={hide}
        onFocus={show}
        onBlur={hide}
        onClick={({ currentTarget }) => onClick(currentTarget)}
      >
        {children}
      </button>
    </li>
  );
}
