/** `#game/sharing`: what links, playtests and published games are made of, with nothing of the page. */
export * from '../engine/packed.ts';
export * from '../engine/sharing.ts';
export { attemptsFile, covers, joinAttempts, type Version } from '../features/packs/attempt-list.ts';
export { playablePack } from '../features/packs/playable.ts';
export type { Pack as PlayablePack } from '../features/packs/records.ts';
export type { OwnGame } from '../own-game.ts';
export { digest } from '../store/digest.ts';
