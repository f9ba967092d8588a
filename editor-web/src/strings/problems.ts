import type { Problem } from '../../../web/src/engine/formats.ts';
import { language } from '../../../web/src/i18n/language.ts';
import { problemText as textIn } from '../../../web/src/i18n/problems.ts';

export const problemText = (problem: Problem): string => textIn(problem, language());

export const errorTexts = (problems: Problem[]): string[] =>
  problems.filter(({ severity }) => severity === 'error').map((problem) => problemText(problem));
