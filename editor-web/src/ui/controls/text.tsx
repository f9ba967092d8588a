import type { ComponentChildren, JSX } from 'preact';

/** A control with its label in sight. The control tells screen readers its label itself. */
export const Captioned = ({ label, children }: { label: string; children: ComponentChildren }): JSX.Element => (
  <div class="captioned">
    <span aria-hidden="true">{label}</span>
    {children}
  </div>
);

type Term = readonly [term: ComponentChildren, meaning: ComponentChildren, hint?: string];

export const Terms = (props: { class: string; terms: readonly Term[] }): JSX.Element => (
  <dl class={props.class}>
    {props.terms.map(([term, meaning, hint], index) => (
      <div key={index} title={hint}>
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      </div>
    ))}
  </dl>
);

/** Something that has just gone wrong. */
export const Alert = ({ children }: { children: string }): JSX.Element => (
  <p class="caution" role="alert">
    {children}
  </p>
);
