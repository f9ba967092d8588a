import type { ComponentChildren, JSX } from 'preact';
import { Icon, type Turn } from './icon.tsx';

interface ButtonProps {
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
  children?: ComponentChildren;
}

export const tooltip = (label: string, shortcut?: string): string => (shortcut ? `${label} (${shortcut})` : label);

/** A disabled one stays focusable, so that the focus is not lost when pressing it disables it. */
export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, shows, shortcut, disabled } = props;
  return (
    <button
      type="button"
      class={['button', props.look, shows && `shows-${shows}`, props.class].filter(Boolean).join(' ')}
      title={shows || shortcut ? tooltip(label, shortcut) : undefined}
      aria-label={shows && label}
      aria-keyshortcuts={shortcut?.replace('Ctrl', 'Control')}
      aria-pressed={props.pressed}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || props.onClick()}
    >
      {icon && <Icon name={icon} turn={props.turn} />}
      {shows !== 'icon' && <span class="button-label">{label}</span>}
      {props.children}
    </button>
  );
}
