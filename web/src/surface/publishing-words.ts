/** `#game/publishing-words`: the words of publishing and of playtests. */
export { texts as words } from '#texts/editor-publishing.ts';
