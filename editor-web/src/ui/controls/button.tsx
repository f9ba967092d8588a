import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { type Parcel, HandOver as SharedHandOver } from '#game/hand-over';
import { keysText } from '../../strings/index.ts';
import { Icon, type Turn } from './icon.tsx';

export interface ButtonProps {
  label: string;
  onClick(): void;
  icon?: string;
  turn?: Turn;
  /** `icon` shows the label as a tooltip alone, and `roomy` does so on a narrow screen. */
  shows?: 'icon' | 'roomy';
  look?: 'primary' | 'quiet';
  class?: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** For a button that removes something: the second half of a double click, or a held key, does nothing. */
  once?: boolean;
  children?: ComponentChildren;
}

export const classes = (...names: unknown[]): string => names.filter(Boolean).join(' ');
export const tooltip = (label: string, shortcut?: string): string =>
  shortcut ? `${label} (${keysText(shortcut)})` : label;

const DOUBLE_CLICK = { milliseconds: 500, pixels: 24 };
let lastClick: MouseEvent | undefined;

/** Safari on iOS does not count taps. Kept for all buttons, since the first click may put another in this one's place. */
function isSecondClick(event: MouseEvent): boolean {
  const [last, isByKey] = [lastClick, event.detail === 0];
  lastClick = event;
  if (isByKey || !last) return event.detail > 1;
  const isNear = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_CLICK.pixels;
  return event.detail > 1 || (isNear && event.timeStamp - last.timeStamp < DOUBLE_CLICK.milliseconds);
}

/** A disabled one stays focusable, so that the focus is not lost when pressing it disables it. */
export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, shows, shortcut, disabled } = props;
  return (
    <button
      type="button"
      class={classes('button', props.look, shows && `shows-${shows}`, props.class)}
      title={shows || shortcut ? tooltip(label, shortcut) : undefined}
      aria-label={shows && label}
      aria-keyshortcuts={shortcut?.replace('Ctrl', 'Control')}
      aria-pressed={props.pressed}
      aria-disabled={disabled || undefined}
      onKeyDown={(event) => props.once && event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={(event) => disabled || (props.once && isSecondClick(event)) || props.onClick()}
    >
      {icon && <Icon name={icon} turn={props.turn} />}
      {shows !== 'icon' && <span class="button-label">{label}</span>}
      {props.children}
    </button>
  );
}

export const IconButton = (props: ButtonProps): JSX.Element => <Button shows="icon" look="quiet" {...props} />;

type FileButtonProps = Pick<ButtonProps, 'label' | 'class'> & { accept: string; title?: string; multiple?: boolean };

export function FileButton(props: FileButtonProps & { onChoose(files: [File, ...File[]]): void }): JSX.Element {
  const { label, accept, multiple } = props;
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [first, ...others] = input.files ?? [];
    // Emptied, so that choosing the same file again is a change too.
    input.value = '';
    if (first) props.onChoose([first, ...others]);
  }
  return (
    <label class={classes('button', props.class)} title={props.title}>
      <input type="file" accept={accept} multiple={multiple} aria-label={label} onChange={take} />
      <Icon name="upload" />
      <span class="button-label">{label}</span>
    </label>
  );
}

/** A row of a list that is all one button. */
export const Row = (props: ButtonHTMLAttributes<HTMLButtonElement>): JSX.Element => (
  <li>
    <button type="button" {...props} />
  </li>
);

const Way = ({ run, isMain, ...face }: { label: string; run(): unknown; isMain: boolean }): JSX.Element => (
  <Button {...face} look={isMain ? 'primary' : undefined} onClick={run} />
);

/** The game's ways to pass on a link or a file, with the editor's buttons. */
export const HandOver = (props: { parcel: Parcel; startsAtOnce?: boolean }): JSX.Element => (
  <SharedHandOver {...props} button={Way} />
);
