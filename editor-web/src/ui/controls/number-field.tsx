import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { digitsOf } from '../../model/digits.ts';
import { library } from '../../model/library.ts';
import { clamp, type Range } from '../../model/limits.ts';
import { t } from '../../strings/index.ts';
import { finishTyping, whileTyping } from '../../typing.ts';
import { Icon } from './icon.tsx';

export interface NumberFieldProps {
  label: string;
  /** Whatever the draft holds. */
  value: unknown;
  range: Range;
  /** `gesture` is set while typing, which is one step to undo. */
  onChange(value: number, gesture?: string): void;
  /** With it the field has no steppers. Without it, an emptied field returns to its value. */
  onClear?(gesture: string): void;
  /** Tells every digit as it is typed. Otherwise it waits for Enter or for the focus to leave, and keeps to the range. */
  live?: boolean;
  step?: number;
  bare?: boolean;
  placeholder?: string;
  /** What no value means. Steps start from it. */
  unset?: number;
  invalid?: boolean;
  /** Of the problems that lead to it. */
  path?: string;
}

const MOST_DIGITS = 15;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, range, onChange, live, step = 1, bare = props.onClear !== undefined } = props;
  /** Shown only while the draft holds `over`, so an undo or another tab's edit replaces it. */
  const [typing, setTyping] = useState<{ text: string; over: unknown }>();
  const typed = typing && typing.over === (value ?? props.unset) ? typing.text : undefined;
  const latest = useRef(props);
  latest.current = props;

  function wait(text: string): void {
    const levelId = library.openId;
    setTyping({ text, over: value ?? props.unset });
    whileTyping(() => {
      const digits = digitsOf(text).slice(0, MOST_DIGITS);
      const isStillMeant = library.openId === levelId && latest.current.value === value;
      if (digits && isStillMeant) latest.current.onChange(clamp(Number(digits), range));
      setTyping(undefined);
    });
  }

  function type(input: HTMLInputElement, isComposing: boolean): void {
    // Changing the text under an input method makes it drop or double what it holds.
    if (isComposing) {
      wait(input.value);
      return;
    }
    const text = digitsOf(input.value).slice(0, MOST_DIGITS);
    drop();
    if (text === '' && props.onClear) props.onClear(label);
    else if (text === '' || !live) wait(text);
    else {
      onChange(Number(text), label);
      setTyping({ text, over: Number(text) });
    }
    if (input.value !== text) input.value = text;
  }

  function drop(): void {
    whileTyping(undefined);
    setTyping(undefined);
  }

  function finish(): void {
    finishTyping();
    setTyping(undefined);
    library.endGesture();
  }

  function stepBy(steps: number): void {
    drop();
    const from = value ?? props.unset;
    onChange(clamp(typeof from === 'number' ? Math.round(from) + steps * step : range.min, range));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    // The page hears an Escape too, and takes the focus to the board.
    if (steps || event.key === 'Enter') event.preventDefault();
    if (steps) stepBy(steps);
    else if (event.key === 'Enter') finish();
    else if (event.key === 'Escape') drop();
  }

  const stepper = (steps: 1 | -1): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={steps > 0 ? t().increase({ what: label }) : t().decrease({ what: label })}
      aria-disabled={value === (steps > 0 ? range.max : range.min) || undefined}
      onClick={() => stepBy(steps)}
    >
      <Icon name={steps > 0 ? 'plus' : 'minus'} />
    </button>
  );

  return (
    <div class="field number" data-path={props.path}>
      {!bare && stepper(-1)}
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
        onInput={({ currentTarget, isComposing }) => type(currentTarget, isComposing)}
        onCompositionEnd={({ currentTarget }) => type(currentTarget, false)}
        onBlur={finish}
        onKeyDown={onKeyDown}
      />
      {!bare && stepper(1)}
    </div>
  );
}
