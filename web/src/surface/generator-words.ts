/** `#game/generator-words`: the words of the editor's generator. */
export { texts as words } from '#texts/editor-generate.ts';
export { named } from '../i18n/generated-names.ts';
