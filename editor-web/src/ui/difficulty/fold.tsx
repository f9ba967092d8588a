import type { ComponentChildren, JSX } from 'preact';
import { retryJobs, type StudyState } from '../../jobs/use-study.ts';
import { t } from '../../strings/index.ts';
import { type Fold as FoldName, view } from '../../view.ts';
import { Button } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';

/** A part that is closed at first. Its content exists, and so has games played, only while it is open. */
export function Fold({ name, children }: { name: FoldName; children: ComponentChildren }): JSX.Element {
  const { openFolds } = view.state;
  const isOpen = openFolds.includes(name);
  const toggle = (): void =>
    view.set({ openFolds: isOpen ? openFolds.filter((other) => other !== name) : [...openFolds, name] });
  return (
    <div class={`part fold fold-${name}`}>
      <h3>
        <button type="button" aria-expanded={isOpen} onClick={toggle}>
          {t().folds[name]}
          <Icon name="chevron" />
        </button>
      </h3>
      {isOpen && children}
    </div>
  );
}

/** Shown until a study is done, and if it fails. */
export function StudyProgress({ state }: { state: StudyState<unknown> | undefined }): JSX.Element | null {
  if (state?.failure !== undefined) {
    return (
      <>
        <p class="caution">{t().botsFailed({ reason: state.failure })}</p>
        <Button label={t().retry} icon="restart" onClick={retryJobs} />
      </>
    );
  }
  return state?.progress === 1 ? null : <progress aria-label={t().measuring} value={state?.progress ?? 0} />;
}
