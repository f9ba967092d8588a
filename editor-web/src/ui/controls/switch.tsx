import type { JSX } from 'preact';

interface SwitchProps {
  label: string;
  hint: string;
  isOn: boolean;
  path: string;
  onChange(isOn: boolean): void;
}

export const Switch = ({ label, hint, isOn, path, onChange }: SwitchProps): JSX.Element => (
  <label class="choice switch" data-path={path}>
    <input type="checkbox" role="switch" checked={isOn} aria-checked={isOn} onChange={() => onChange(!isOn)} />
    <span>
      <b>{label}</b> <small>{hint}</small>
    </span>
  </label>
);
