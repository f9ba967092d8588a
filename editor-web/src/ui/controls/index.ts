export * from './button.tsx';
export * from './choice.tsx';
export * from './classes.ts';
export * from './dialog.tsx';
export * from './icon.tsx';
export * from './number-field.tsx';
export * from './select.tsx';
export * from './switch.tsx';
