import type { ComponentChildren, JSX } from 'preact';

interface ChoiceProps {
  /** Choices with one group name make a radio group, with the browser's own arrow keys. */
  group: string;
  checked: boolean;
  onChoose(): void;
  class: string;
  /** For a choice that shows no text. */
  label?: string;
  title?: string;
  children: ComponentChildren;
}

export function Choice({ group, checked, onChoose, label, title, children, ...rest }: ChoiceProps): JSX.Element {
  return (
    <label class={`choice ${rest.class}${checked ? ' chosen' : ''}`} title={title}>
      <input type="radio" name={group} checked={checked} aria-label={label} onClick={onChoose} />
      {children}
    </label>
  );
}
