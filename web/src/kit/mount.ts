import { type ComponentChildren, render } from 'preact';
import { byId } from './dom.ts';

export interface Mount {
  show(view: ComponentChildren): void;
  remove(): void;
}

/** Room for Preact at the end of an element of shell.html, beside whatever else is there. It has no box of its own. */
export function mount(parentId: string): Mount {
  const root = byId(parentId).appendChild(document.createElement('div'));
  root.className = 'mount';
  return {
    show: (view) => render(view, root),
    remove(): void {
      render(null, root);
      root.remove();
    },
  };
}
