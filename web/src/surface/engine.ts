/** `#game/engine`: the engine's functions and tables, with nothing of the page, for workers and for tests in Node. */
export * from '../engine/bots.ts';
export type { Engine } from '../engine/engine.ts';
export * from '../engine/formats.ts';
export * from '../engine/generator.ts';
export * from '../engine/grades.ts';
export * from '../engine/ids.ts';
export * from '../engine/riddles.ts';
export * from '../engine/studies.ts';
export * from '../engine/tables.ts';
export type { Name } from '../i18n/language.ts';
