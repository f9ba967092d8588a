/** In place of the bots' rates: what the solver proves of a riddle. */
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { solveShared, type Verdict } from '#game';
import { RANK } from '../../jobs/scheduler.ts';
import { type StudyState, useWork } from '../../jobs/use-study.ts';
import { WORKER_COUNT, workers } from '../../jobs/workers.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { Button, Icon } from '../controls/index.ts';
import { Failure } from '../difficulty/studies.tsx';
import { PeopleRate } from '../playtests/people.tsx';
import { moveLimit, Repairs, Solution, withMoves } from './findings.tsx';

/** The search goes past a lower limit, so that it can tell how many moves a riddle would need. */
const FEWEST_MOVES_SEARCHED = 10;
const LONGER_SEARCH = 10;
/** The engine takes a 32-bit number. */
const MOST_EFFORT = 2 ** 31 - 1;

const TONES = {
  sound: 'easy',
  manyOpenings: 'medium',
  shorter: 'hard',
  longer: 'very-hard',
  impossible: 'very-hard',
  unknown: 'riddle',
};

type Wish = { isStopped?: boolean; effort?: number };

/** All the workers share the search. Until it ends, what is found says only how many moves are too few. */
export function useVerdict({ isStopped = false, effort }: Wish): StudyState<Verdict> | undefined {
  const { playable, isRiddle, rules } = library.inspection;
  const moves = Math.max(moveLimit(), FEWEST_MOVES_SEARCHED);
  const search = { level: withMoves(rules, moves), effort };
  const nothingYet = { proved: false, moves, shortest: null, openings: 0, wins: [], effort: 0 };
  return useWork(playable && isRiddle ? JSON.stringify(search) : undefined, isStopped, (signal, report) => {
    const onProgress = ({ depth, progress }: { depth: number; progress: number }): void =>
      report({ progress: (depth - 1 + progress) / (moves + 1), found: { ...nothingYet, noWinWithin: depth - 1 } });
    const options = { signal, rank: RANK.study, onProgress };
    return solveShared(search, WORKER_COUNT, (share) => workers.run('solveRiddle', share, options));
  });
}

function findingOf({ shortest, openings, noWinWithin }: Verdict, moves: number): keyof typeof TONES {
  if (shortest === null) return noWinWithin >= moves ? 'impossible' : 'unknown';
  if (shortest !== moves) return shortest < moves ? 'shorter' : 'longer';
  return openings > 1 ? 'manyOpenings' : 'sound';
}

export function RiddlePanel(): JSX.Element {
  const { rules } = library.inspection;
  // What the designer asks of the search holds until the riddle changes.
  const [wish, setWish] = useState<Wish & { rules: string }>();
  const { isStopped, effort }: Wish = wish?.rules === rules ? wish : {};
  const state = useVerdict({ isStopped, effort });
  const [verdict, moves] = [state?.found, moveLimit()];
  const isDone = state?.progress === 1;
  const isRunning = state !== undefined && !isDone && !isStopped;
  const finding = verdict ? findingOf(verdict, moves) : 'unknown';
  const within = verdict?.noWinWithin ?? 0;

  function headline(): string {
    if (!state) return t().riddle.waiting;
    if (isRunning) return t().riddle.searching({ moves: within + 1 });
    if (finding === 'unknown') return isDone ? t().riddle.tooLarge : t().riddle.stopped;
    if (finding === 'impossible') return t().riddle.noWin({ moves: within });
    return t().riddle.verdicts({ finding, moves, shortest: verdict?.shortest ?? 0, openings: verdict?.openings ?? 0 });
  }

  const longer = Math.min((verdict?.effort ?? 0) * LONGER_SEARCH, MOST_EFFORT);
  const face = isStopped ? { label: t().riddle.solve, icon: 'restart' } : { label: t().cancelTask, icon: 'close' };
  return (
    <section class="panel difficulty" aria-labelledby="difficulty-title" data-running={isRunning}>
      <div class="panel-head" style={{ '--done-share': state?.progress }}>
        <h2 id="difficulty-title">{t().panels.difficulty}</h2>
        <p class={`badge large ${TONES[finding]}`}>
          <Icon name="riddle" />
          {t().riddle.badges[finding]}
        </p>
      </div>
      <div class="panel-body">
        <div class="part">
          {state?.failure !== undefined ? (
            <Failure reason={state.failure} />
          ) : (
            <p class={`riddle-verdict ${TONES[finding]}`} role="status" aria-busy={isRunning} tabIndex={-1}>
              {headline()} {(isRunning || finding === 'unknown') && within > 0 && t().riddle.noWin({ moves: within })}
            </p>
          )}
          {state && !isDone && <Button {...face} onClick={() => setWish({ rules, effort, isStopped: !isStopped })} />}
          {isDone && verdict?.proved === false && effort !== MOST_EFFORT && (
            <Button label={t().riddle.searchLonger} icon="restart" onClick={() => setWish({ rules, effort: longer })} />
          )}
          <PeopleRate />
        </div>
        {verdict && !isRunning && finding !== 'unknown' && (
          <Fragment key={rules}>
            {verdict.shortest !== null && <Solution {...verdict} shortest={verdict.shortest} />}
            {finding !== 'sound' && <Repairs {...verdict} />}
          </Fragment>
        )}
      </div>
    </section>
  );
}
