/** `#game/editor-words`: the editor's words, in the language that is showing. */
export { texts as words } from '#texts/editor.ts';

// Imported here, they arrive with the rest, and the generator's dialog need not wait for them.
import '#texts/editor-generate.ts';
import '#texts/names.ts';
