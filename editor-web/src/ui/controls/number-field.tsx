import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp, type Range } from '../../model/limits.ts';
import { pack } from '../../model/pack.ts';
import { t } from '../../strings/index.ts';
import { Icon } from './icon.tsx';

interface NumberFieldProps {
  label: string;
  /** Whatever the draft holds. */
  value: unknown;
  range: Range;
  /** `gesture` is set while typing, which is one step to undo. */
  onChange(value: number, gesture?: string): void;
  /** Without it, an emptied field returns to its value. */
  onClear?(gesture: string): void;
  /** Waits for Enter or for the focus to leave, and keeps to the range, for values whose half-typed form does harm. */
  waits?: boolean;
  step?: number;
  bare?: boolean;
  placeholder?: string;
  invalid?: boolean;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, range, onChange, waits, step = 1 } = props;
  /** Shown only while the draft holds `over`, so an undo or another tab's edit replaces it. */
  const [typing, setTyping] = useState<{ text: string; over: unknown }>();
  const typed = typing && typing.over === value ? typing.text : undefined;

  function type(input: HTMLInputElement): void {
    const text = input.value.replace(/\D/g, '').slice(0, 15);
    if (text === '' && props.onClear) {
      props.onClear(label);
      setTyping(undefined);
    } else if (text === '' || waits) setTyping({ text, over: value });
    else {
      onChange(Number(text), label);
      setTyping({ text, over: Number(text) });
    }
    if (input.value !== text) input.value = text;
  }

  function finish(): void {
    if (waits && typed) onChange(clamp(Number(typed), range));
    setTyping(undefined);
    pack.endGesture();
  }

  function stepBy(steps: number): void {
    setTyping(undefined);
    onChange(clamp(typeof value === 'number' ? Math.round(value) + steps * step : range.min, range));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (steps) stepBy(steps);
    else if (event.key === 'Enter') finish();
    else {
      if (event.key === 'Escape' && typed !== undefined) {
        setTyping(undefined);
        event.preventDefault();
      }
      return;
    }
    event.preventDefault();
  }

  const stepper = (steps: 1 | -1): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={steps > 0 ? t().increase(label) : t().decrease(label)}
      aria-disabled={value === (steps > 0 ? range.max : range.min) || undefined}
      onClick={() => stepBy(steps)}
    >
      <Icon name={steps > 0 ? 'plus' : 'minus'} />
    </button>
  );

  return (
    <div class="field number">
      {!props.bare && stepper(-1)}
      <input
        type="text"
        role="spinbutton"
        inputMode="numeric"
        autoComplete="off"
        enterKeyHint="done"
        aria-label={label}
        aria-valuenow={typeof value === 'number' ? value : undefined}
        aria-valuemin={range.min}
        aria-valuemax={range.max}
        aria-invalid={props.invalid || undefined}
        placeholder={props.placeholder}
        value={typed ?? textOf(value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget)}
        onBlur={finish}
        onKeyDown={onKeyDown}
      />
      {!props.bare && stepper(1)}
    </div>
  );
}
