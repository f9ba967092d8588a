import type { Problem } from '../engine/formats.ts';
import type { Language } from './language.ts';
import { pluralRu } from './plural.ts';
import { russianProblems, russianWords } from './problems-ru.ts';

function fill(slot: string, params: Problem['params']): string {
  const [name = '', ...forms] = slot.split('|');
  const value = params[name] ?? '';
  const [one = '', few = '', many = ''] = forms;
  if (forms.length === 0) return String(value);
  if (forms.length === 1) return russianWords[one]?.[value] ?? String(value);
  return pluralRu(Number(value), one, few, many);
}

/** A problem in the reader's language. It may quote the user's file, so show it as text, never as markup. */
export function problemText(problem: Problem, language: Language): string {
  const template = language === 'ru' ? russianProblems[problem.code] : undefined;
  return template?.replace(/\{([^}]+)\}/g, (_, slot: string) => fill(slot, problem.params)) ?? problem.message;
}
