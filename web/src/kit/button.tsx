import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';

/** Something that a button does. */
export interface Action {
  id?: string;
  label: string;
  /** A value of `data-icon`. */
  icon?: string;
  run(): unknown;
}

interface ButtonProps extends Action, Omit<ButtonHTMLAttributes, keyof Action | 'class' | 'disabled'> {
  /** Its classes. With `round`, the label is only spoken. In the dock and in lists it is `plain`. */
  look?: 'button' | 'button primary' | 'button small' | 'button primary small' | 'round' | 'plain' | 'offer';
  /** It stays focusable, so that the focus is not lost when pressing it disables it. */
  disabled?: boolean;
  /** For a button beside a board: a click leaves no focus on it, or the next Space would press it again. */
  isTool?: boolean;
  /** After the label. */
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, run, look = 'button', disabled, isTool, children, ...rest } = props;
  return (
    <button
      type="button"
      class={look}
      data-icon={icon}
      aria-label={look === 'round' ? label : undefined}
      aria-disabled={disabled}
      onClick={({ detail, currentTarget }) => {
        if (isTool && detail > 0) currentTarget.blur();
        if (!disabled) run();
      }}
      {...rest}
    >
      {look !== 'round' && label}
      {children}
    </button>
  );
}

export const buttons = (actions: Action[], look?: ButtonProps['look']): JSX.Element[] =>
  actions.map((action) => <Button key={action.id ?? action.label} look={look} {...action} />);
