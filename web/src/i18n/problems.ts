import { texts } from '#texts/problems.ts';
import type { Problem } from '../engine/formats.ts';
import { language } from './language.ts';
import { say } from './message.ts';

/** A problem in the reader's language. It may quote the user's file, so show it as text, never as markup. */
export function problemText({ code, wording = code, params, message }: Problem): string {
  const text = new Map<string, string | ((values: never) => string)>(Object.entries(texts())).get(wording);
  // A test holds each text's placeholders to the parameters that the engine gives.
  return text && language() !== 'en' ? say(text, params as never) : message;
}
