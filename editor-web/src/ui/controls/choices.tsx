/** The controls that choose among given values. */
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button, type ButtonProps, classes } from './button.tsx';
import { Icon } from './icon.tsx';

interface Face {
  shows: ComponentChildren;
  class?: string;
  /** For a choice that shows no text. */
  label?: string;
  title?: string;
}

/** Choices with one group name make a radio group, with the browser's own arrow keys. */
export const Choice = (props: Face & { group: string; checked: boolean; onChoose(): void }): JSX.Element => (
  <label class={classes('choice', props.class, props.checked && 'chosen')} title={props.title ?? props.label}>
    <input type="radio" name={props.group} checked={props.checked} aria-label={props.label} onClick={props.onChoose} />
    {props.shows}
  </label>
);

interface OneOf<Value, Look> {
  label: string;
  values: readonly Value[];
  chosen: NoInfer<Value> | undefined;
  onChoose(value: NoInfer<Value>): void;
  each(value: Value): Look;
}

/** One of a few values, side by side. */
export function Segments<const Value>(props: OneOf<Value, Face> & { class?: string }): JSX.Element {
  const { values, chosen, onChoose, each } = props;
  const group = useId();
  const segment = (value: Value): JSX.Element => (
    <Choice
      class="segment"
      {...each(value)}
      group={group}
      checked={value === chosen}
      onChoose={() => onChoose(value)}
    />
  );
  return (
    <div class={props.class ?? 'segments'} role="radiogroup" aria-label={props.label}>
      {values.map(segment)}
    </div>
  );
}

/** `art` is a picture before the text. */
export function Select<const Value extends string>(props: OneOf<Value, string> & { art?: JSX.Element }): JSX.Element {
  const { label, values, chosen, onChoose, each, art } = props;
  return (
    <div class={classes('select', art && 'pictured')}>
      {art}
      <select
        aria-label={label}
        value={chosen}
        onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}
      >
        {values.map((value) => (
          <option key={`${value} ${each(value)}`} value={value}>
            {each(value)}
          </option>
        ))}
      </select>
      <Icon name="chevron" />
    </div>
  );
}

interface TogglesProps<Value> {
  values: readonly Value[];
  chosen: readonly unknown[];
  /** They keep the order of `values`. */
  onChoose(chosen: Value[]): void;
  each(value: Value, isChosen: boolean): Omit<ButtonProps, 'onClick'>;
}

/** Any number of a few values, as a button each. */
export function Toggles<Value>({ values, chosen, onChoose, each }: TogglesProps<Value>): JSX.Element[] {
  return values.map((value) => {
    const isChosen = chosen.includes(value);
    const toggle = (): void =>
      onChoose(values.filter((other) => (other === value ? !isChosen : chosen.includes(other))));
    return <Button key={value} {...each(value, isChosen)} pressed={isChosen} onClick={toggle} />;
  });
}
