import type { ComponentChildren } from 'preact';

/** Lets a node that `element` made stand among Preact's. It goes when `element` does. */
export function adopted(child: ComponentChildren): ComponentChildren {
  return child instanceof Node ? <span class="adopted" ref={(host) => host?.replaceChildren(child)} /> : child;
}
