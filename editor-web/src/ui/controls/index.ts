export * from './button.tsx';
export * from './choices.tsx';
export * from './dialog.tsx';
export * from './icon.tsx';
export * from './number-field.tsx';
export * from './text.tsx';
