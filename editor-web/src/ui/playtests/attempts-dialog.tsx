import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type LevelJson, language, problemText, subjectOf } from '#game';
import { words } from '#game/publishing-words';
import type { PlayedLevel, VerifiedAttempt } from '#game/sharing';
import { library } from '../../model/library.ts';
import { notices } from '../../notices.ts';
import { page } from '../../observable.ts';
import { keyOf } from '../../playtests/receive.ts';
import { attemptsAt, summaryOf } from '../../playtests/results.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';
import { Segments } from '../controls/choice.tsx';
import { closeDialog, Dialog } from '../controls/dialog.tsx';
import { Icon, SubjectArt } from '../controls/icon.tsx';
import { Comparison } from './comparison.tsx';

/** Below this, the 95% interval of an even rate is wider than 18 points either way. */
const FEW_GAMES = 30;

/** The version whose game is being watched, to come back to. */
let watchedKey: string | undefined;

function watch({ key, level }: PlayedLevel, { seed, moves, status }: VerifiedAttempt): void {
  closeDialog();
  const title = words().outcomes[status]({ moves: moves.length });
  view.set({ playtest: { level: JSON.stringify(level), watched: { title, seed, moves } } });
  watchedKey = key;
  const stop = page.subscribe(() => {
    if (view.state.playtest) return;
    stop();
    view.set({ dialog: 'attempts' });
  });
}

function Left({ level, attempt }: { level: LevelJson; attempt: VerifiedAttempt }): JSX.Element {
  return (
    <small>
      <span>{words().left}:</span>
      {attempt.left.map((count, index) => {
        const subject = subjectOf(level.goals[index])?.name;
        return (
          count > 0 && (
            <span key={subject} class="goal-left">
              <SubjectArt subject={subject} />
              <span class="unseen"> {subject && t().goals[subject]}</span> {count.toLocaleString(language())}
            </span>
          )
        );
      })}
    </small>
  );
}

function Games({ played }: { played: PlayedLevel }): JSX.Element {
  return (
    <ol class="attempt-list">
      {played.attempts.map((attempt) => (
        <li key={attempt.id || `${attempt.seed} ${attempt.moves}`}>
          <button type="button" class={`attempt ${attempt.status}`} onClick={() => watch(played, attempt)}>
            <b>{words().outcomes[attempt.status]({ moves: attempt.moves.length })}</b>{' '}
            {(attempt.name || attempt.hints) && (
              <small>
                {attempt.name && <bdi>{attempt.name}</bdi>}{' '}
                {attempt.hints && <span>{words().hints({ count: attempt.hints })}</span>}
              </small>
            )}
            {attempt.status !== 'won' && <Left level={played.level} attempt={attempt} />}
            <span class="unseen"> {words().watch}</span>
            <Icon name="play" />
          </button>
        </li>
      ))}
    </ol>
  );
}

function Comments({ levels }: { levels: PlayedLevel[] }): JSX.Element[] {
  const presentKey = keyOf(library.draft);
  return levels.flatMap(({ key, attempts }) =>
    attempts.flatMap(({ id, name, comment }) =>
      comment ? (
        <figure key={id} class="comment">
          <blockquote dir="auto">{comment}</blockquote>
          <figcaption>
            <bdi>{name ?? words().anonymous}</bdi> {key !== presentKey && `· ${words().onEarlier}`}
          </figcaption>
        </figure>
      ) : (
        []
      ),
    ),
  );
}

function remove({ key, attempts }: PlayedLevel): void {
  const others = library.extrasOf(library.openId).attempts?.filter((version) => version.key !== key);
  library.perform([library.shelf.changeExtras(library.openId, { attempts: others })]);
  closeDialog();
  notices.show({ kind: 'done', text: words().attemptsRemoved({ count: attempts.length }), topic: 'attempts' });
}

export function AttemptsDialog(): JSX.Element {
  const { levels, problems } = attemptsAt(library);
  const presentKey = keyOf(library.draft);
  const [chosenKey, choose] = useState(watchedKey ?? presentKey);
  watchedKey = undefined;
  const played = levels.find(({ key }) => key === chosenKey) ?? levels.at(-1);
  const text = words();
  const hinted = played ? summaryOf(played).hinted : 0;
  return (
    <Dialog title={text.attemptsTitle} wide>
      {problems.map((problem) => (
        <p key={problem.code} class="caution">
          {problemText(problem)}
        </p>
      ))}
      {levels.length > 1 && (
        <Segments
          class="versions"
          label={text.version}
          values={levels}
          chosen={played}
          onChoose={({ key }) => choose(key)}
        >
          {(each) =>
            each.key === presentKey
              ? text.thisVersion({ count: each.attempts.length })
              : text.earlierVersion({
                  number: levels.indexOf(each) + 1,
                  moves: each.level.moves,
                  count: each.attempts.length,
                })
          }
        </Segments>
      )}
      {played && played.key !== presentKey && <p class="caution">{text.earlierNote}</p>}
      {played ? (
        <div class="attempts">
          <div>
            <Comparison played={played} />
            {hinted > 0 && <p class="note">{text.hinted({ count: hinted })}</p>}
            {played.attempts.length < FEW_GAMES && <p class="note">{text.fewGames}</p>}
            <Comments levels={levels} />
          </div>
          <div>
            <h3>{text.eachGame}</h3>
            <Games played={played} />
            <Button label={text.removeAttempts} icon="trash" look="quiet" once onClick={() => remove(played)} />
          </div>
        </div>
      ) : (
        <p>{text.noAttempts}</p>
      )}
    </Dialog>
  );
}
