import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { classes } from './classes.ts';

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
    <label class={classes('choice', rest.class, checked && 'chosen')} title={title}>
      <input type="radio" name={group} checked={checked} aria-label={label} onClick={onChoose} />
      {children}
    </label>
  );
}

interface SegmentsProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: NoInfer<Value> | undefined;
  onChoose(value: NoInfer<Value>): void;
  /** What a value shows. */
  children(value: Value): ComponentChildren;
  each?(value: Value): Partial<Pick<ChoiceProps, 'class' | 'label' | 'title'>>;
  class?: string;
}

/** One of a few values, side by side. */
export function Segments<const Value>({ values, chosen, onChoose, each, ...props }: SegmentsProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class={props.class ?? 'segments'} role="radiogroup" aria-label={props.label}>
      {values.map((value) => (
        <Choice
          key={value}
          class="segment"
          {...each?.(value)}
          group={group}
          checked={value === chosen}
          onChoose={() => onChoose(value)}
        >
          {props.children(value)}
        </Choice>
      ))}
    </div>
  );
}
