import type { ComponentChildren } from 'preact';
import type { Problem } from '../engine/formats.ts';
import { language } from '../i18n/language.ts';
import { showNotice } from './dialogs.tsx';
import { loadPart } from './parts.tsx';

/** The translations are fetched only when there is a problem to tell. Without them, English is better than nothing. */
export async function problemTexts(problems: Problem[]): Promise<string[]> {
  const translator =
    language() === 'en' ? undefined : await loadPart(() => import('../i18n/problems.ts')).catch(() => undefined);
  return problems.map((problem) => translator?.problemText(problem) ?? problem.message);
}

/** Lists every problem with its place. */
export async function showProblems(title: string, problems: Problem[], ...after: ComponentChildren[]): Promise<void> {
  const texts = await problemTexts(problems);
  const items = problems.map(({ path, cell, severity }, index) => {
    const place = [path === '$' ? '' : path.replace(/^\$\./, ''), cell].filter(Boolean).join(' · ');
    return (
      <li key={index} class={severity}>
        {place && <b>{place} </b>}
        {texts[index]}
      </li>
    );
  });
  showNotice(title, <ul class="problems">{items}</ul>, ...after);
}
