import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { language, problemText, subjectOf } from '#game';
import { words } from '#game/publishing-words';
import type { PlayedLevel, VerifiedAttempt } from '#game/sharing';
import { library } from '../../model/library.ts';
import { tell } from '../../notices.ts';
import { keyOf } from '../../playtests/receive.ts';
import { attemptsAt, summaryOf } from '../../playtests/results.ts';
import { t } from '../../strings/index.ts';
import { Button, closeDialog, Dialog, Icon, Row, Segments, SubjectArt, startPlaytest } from '../controls/index.ts';
import { Comparison } from './people.tsx';

/** Below this, the 95% interval of an even rate is wider than 18 points either way. */
const FEW_GAMES = 30;

/** The version whose game is being watched, to come back to. */
let watchedKey: string | undefined;

function Game({ played: { key, level }, attempt }: { played: PlayedLevel; attempt: VerifiedAttempt }): JSX.Element {
  const { seed, moves, status, name, hints, left } = attempt;
  const title = words().outcomes[status]({ moves: moves.length });
  const goals = level.goals.map((goal, index) => ({ subject: subjectOf(goal).name, count: left[index] ?? 0 }));
  const unmet = goals.filter(({ count }) => count > 0);

  function watch(): void {
    watchedKey = key;
    startPlaytest(JSON.stringify(level), { title, seed, moves });
  }

  return (
    <Row class={`attempt ${status}`} onClick={watch}>
      <b>{title}</b>{' '}
      {(name || hints) && (
        <small>
          {name && <bdi>{name}</bdi>} {hints && <span>{words().hints({ count: hints })}</span>}
        </small>
      )}
      {status !== 'won' && (
        <small>
          <span>{words().left}:</span>
          {unmet.map(({ subject, count }) => (
            <span key={subject} class="goal-left">
              <SubjectArt subject={subject} level={level} />
              <span class="unseen"> {t().goals[subject]}</span> {count.toLocaleString(language())}
            </span>
          ))}
        </small>
      )}
      <span class="unseen"> {words().watch}</span>
      <Icon name="play" />
    </Row>
  );
}

function commentsOn({ key, attempts }: PlayedLevel): JSX.Element[] {
  const commented = attempts.filter(({ comment }) => comment);
  return commented.map(({ id, name, comment }) => (
    <figure key={id} class="comment">
      <blockquote dir="auto">{comment}</blockquote>
      <figcaption>
        <bdi>{name ?? words().anonymous}</bdi> {key !== keyOf(library.draft) && `· ${words().onEarlier}`}
      </figcaption>
    </figure>
  ));
}

function remove({ key, attempts }: PlayedLevel): void {
  const others = library.extrasOf(library.openId).attempts?.filter((version) => version.key !== key);
  library.perform([library.shelf.changeExtras(library.openId, { attempts: others })]);
  closeDialog();
  tell('done', words().attemptsRemoved({ count: attempts.length }), { topic: 'attempts' });
}

export function AttemptsDialog(): JSX.Element {
  const { levels, problems } = attemptsAt(library);
  const presentKey = keyOf(library.draft);
  const [chosenKey, setChosenKey] = useState(watchedKey ?? presentKey);
  watchedKey = undefined;
  const played = levels.find(({ key }) => key === chosenKey) ?? levels.at(-1);
  const text = words();
  const hinted = played ? summaryOf(played).hinted : 0;
  const choose = ({ key }: PlayedLevel): void => setChosenKey(key);

  function face(version: PlayedLevel) {
    const facts = { number: levels.indexOf(version) + 1, moves: version.level.moves, count: version.attempts.length };
    return { shows: version.key === presentKey ? text.thisVersion(facts) : text.earlierVersion(facts) };
  }

  return (
    <Dialog title={text.attemptsTitle} wide>
      {problems.map((problem) => (
        <p key={problem.code} class="caution">
          {problemText(problem)}
        </p>
      ))}
      {levels.length > 1 && (
        <Segments class="versions" label={text.version} values={levels} chosen={played} each={face} onChoose={choose} />
      )}
      {played && played.key !== presentKey && <p class="caution">{text.earlierNote}</p>}
      {played ? (
        <div class="attempts">
          <div>
            <Comparison played={played} />
            {hinted > 0 && <p class="note">{text.hinted({ count: hinted })}</p>}
            {played.attempts.length < FEW_GAMES && <p class="note">{text.fewGames}</p>}
            {levels.flatMap(commentsOn)}
          </div>
          <div>
            <h3>{text.eachGame}</h3>
            <ol class="attempt-list">
              {played.attempts.map((attempt) => (
                <Game key={attempt.id || `${attempt.seed} ${attempt.moves}`} played={played} attempt={attempt} />
              ))}
            </ol>
            <Button label={text.removeAttempts} icon="trash" look="quiet" once onClick={() => remove(played)} />
          </div>
        </div>
      ) : (
        <p>{text.noAttempts}</p>
      )}
    </Dialog>
  );
}
