import type { JSX } from 'preact';

export type Figure = [label: string, value: string | number, icon?: string];

/** A row of cards, each with a figure under its label. */
export const Figures = (props: { class: string; figures: Figure[] }): JSX.Element => (
  <dl class={props.class}>
    {props.figures.map(([label, value, icon]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd data-icon={icon}>{value}</dd>
      </div>
    ))}
  </dl>
);
