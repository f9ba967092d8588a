/** What the editor has to tell: the level's problems, what has just happened, and work that is not saved. */
import type { JSX } from 'preact';
import type { Problem } from '#game';
import { showProblem } from '../commands/problems.ts';
import { isStorageFull } from '../commands/storage.ts';
import { exportUnsaved } from '../files/export.ts';
import { problemKey } from '../model/draft.ts';
import { library } from '../model/library.ts';
import { dismiss, type Notice, notices } from '../notices.ts';
import { problemText, t } from '../strings/index.ts';
import { view } from '../view.ts';
import { Button, classes, Icon, IconButton, Row } from './controls/index.ts';

const SHORT_TEXT = 40;

function problemRow(problem: Problem): JSX.Element {
  const isChosen = problemKey(problem) === view.chosenProblem || undefined;
  return (
    <Row class={`problem ${problem.severity}`} aria-current={isChosen} onClick={() => showProblem(problem)}>
      <Icon name={problem.severity} />
      <span class="unseen">{t().severities[problem.severity]}: </span>
      <span>{problemText(problem)}</span>
    </Row>
  );
}

export function ProblemsPanel(): JSX.Element {
  const { problems } = library.inspection;
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return (
    <section class="panel problems" aria-labelledby="problems-title">
      <div class="panel-head">
        <h2 id="problems-title">{t().panels.problems}</h2>
        <p class={`verdict ${problems[0]?.severity ?? 'done'}`} role="status">
          {t().problemCount({ errors, warnings: problems.length - errors })}
        </p>
      </div>
      {problems.length === 0 ? (
        <p class="problems-none">
          <Icon name="check" />
          {t().readyToPlay}
        </p>
      ) : (
        <ul class="problem-list">{problems.map(problemRow)}</ul>
      )}
    </section>
  );
}

function noticeCard(notice: Notice): JSX.Element {
  const { kind, text, details, action } = notice;
  const looks = classes('notice', kind, action && text.length > SHORT_TEXT && 'long');
  function act(): void {
    dismiss(notice);
    action?.run();
  }
  return (
    <div key={notice} class={looks} role={kind === 'error' ? 'alert' : undefined}>
      <Icon name={kind === 'done' ? 'check' : kind} />
      <div class="notice-text">
        {[text, ...(details ?? [])].map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      {action && <Button label={action.label} onClick={act} />}
      <IconButton label={t().dismiss} icon="close" once onClick={() => dismiss(notice)} />
    </div>
  );
}

export const NoticeList = (): JSX.Element => (
  <section class="notices" aria-label={t().messages} aria-live="polite">
    {notices.map(noticeCard)}
    <div id="announcer" class="unseen" />
  </section>
);

export const UnsavedBanner = (): JSX.Element => (
  <div class="unsaved" role="alert">
    <Icon name="warning" />
    <p>{isStorageFull() ? t().storageFull : t().storageBlocked}</p>
    <Button label={t().downloadWork} icon="download" onClick={exportUnsaved} />
  </div>
);
