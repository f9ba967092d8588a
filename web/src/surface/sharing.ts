/** `#game/sharing`: what playtests and downloaded games are made of, with nothing of the page. */
export * from '../engine/sharing.ts';
export * from '../storage/attempts-file.ts';
export type { KeptPack } from '../storage/packs.ts';
export { digest } from '../store/digest.ts';
