import { type Problem, problemText } from '#game';

export { problemText };

export const errorTexts = (problems: Problem[]): string[] =>
  problems.filter(({ severity }) => severity === 'error').map((problem) => problemText(problem));
