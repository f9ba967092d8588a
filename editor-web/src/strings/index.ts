import { LOOSE, nameText, type Problem, problemText } from '#game';
import { words } from '#game/editor-words';
import { type Draft, inspect, wordsOf } from '../model/draft.ts';
import type { Ink } from '../model/elements.ts';
import type { Pack } from '../model/shelf.ts';

/** The editor's words in the language chosen now. */
export const t = words;

/** Never rounds a few wins down to 0%, or a few losses up to 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  if (rounded === 0 && share > 0) return '<1%';
  return rounded === 100 && share < 1 ? '>99%' : `${rounded}%`;
}

export const titleOf = (draft: Draft): string => nameText(wordsOf(inspect(draft).fields.name));

export const packTitle = ({ id, header }: Pack): string =>
  id === LOOSE ? t().looseDrafts : nameText(wordsOf(JSON.parse(header).name)) || t().untitledPack;

/** For people's text inside a sentence of ours, where no element can have `dir="auto"`. */
export const isolated = (text: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufeff]/.test(text) ? `\u2068${text}\u2069` : text;

export function inkName({ layer, letter }: Ink): string {
  const names: Record<string, string> = layer === 'sign' ? t().signs : t().grounds;
  return names[letter] ?? t().unknownSign;
}

/** "Shift+G" as this language's keyboards have it, such as "Umschalt+G". */
export const keysText = (shortcut: string): string =>
  shortcut.replace('Ctrl', t().keyNames.Ctrl).replace('Shift', t().keyNames.Shift);

export { problemText };

export const errorTexts = (problems: Problem[]): string[] =>
  problems.filter(({ severity }) => severity === 'error').map(problemText);
