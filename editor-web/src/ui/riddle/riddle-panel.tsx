/** In place of the bots' rates: what the solver proves of a riddle. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '#game';
import { useStudy } from '../../jobs/use-study.ts';
import { fitStars, setMoves } from '../../model/edits.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { Button, Icon } from '../controls/index.ts';
import { StudyProgress } from '../difficulty/fold.tsx';
import { PeopleRate } from '../playtests/people-rate.tsx';
import { Openings, Repairs } from './findings.tsx';
import { useVerdict } from './use-verdict.ts';

const LONGER_SEARCH = 10;
/** The engine takes a 32-bit number. */
const MOST_EFFORT = 2 ** 31 - 1;

type Finding = 'sound' | 'manyOpenings' | 'shorter' | 'longer' | 'impossible' | 'unknown';

const TONES: Record<Finding, string> = {
  sound: 'easy',
  manyOpenings: 'medium',
  shorter: 'hard',
  longer: 'very-hard',
  impossible: 'very-hard',
  unknown: 'riddle',
};

function findingOf({ shortest, openings, noWinWithin }: Verdict, moves: number): Finding {
  if (shortest === null) return noWinWithin >= moves ? 'impossible' : 'unknown';
  if (shortest !== moves) return shortest < moves ? 'shorter' : 'longer';
  return openings > 1 ? 'manyOpenings' : 'sound';
}

function Figures({ shortest, openings, moves }: { shortest: number; openings: number; moves: number }): JSX.Element {
  const measured = useStudy('gradeRiddle', shortest <= moves ? library.inspection.rules : undefined)?.found;
  return (
    <dl class="riddle-figures">
      <div>
        <dt>{t().riddle.shortest}</dt>
        <dd>{shortest}</dd>
      </div>
      <div>
        <dt>{t().riddle.openings}</dt>
        <dd>{openings}</dd>
      </div>
      <div title={t().riddle.gradeHint}>
        <dt>{t().riddle.grade}</dt>
        <dd>{measured ? `${measured.grade}/5` : '–'}</dd>
      </div>
    </dl>
  );
}

function Solved({ verdict, finding, moves }: { verdict: Verdict; finding: Finding; moves: number }): JSX.Element {
  const { shortest, openings } = verdict;
  const isWon = shortest !== null && shortest <= moves;
  const fit = (): boolean => library.edit((level) => fitStars(setMoves(shortest ?? moves)(level)));
  return (
    <>
      {shortest !== null && (
        <div class="part">
          <Figures shortest={shortest} openings={openings} moves={moves} />
          <Button
            label={t().riddle.setMoves({ moves: shortest })}
            look={shortest === moves ? 'quiet' : 'primary'}
            icon={shortest === moves ? 'check' : undefined}
            disabled={shortest === moves}
            onClick={fit}
          />
        </div>
      )}
      {shortest !== null && <Openings verdict={verdict} />}
      {finding !== 'sound' && <Repairs shortest={isWon ? shortest : null} openings={isWon ? openings : 0} />}
    </>
  );
}

export function RiddlePanel(): JSX.Element {
  const { inspection } = library;
  const { rules, fields } = inspection;
  // What the designer asks of the search holds until the riddle changes.
  const [wish, setWish] = useState<{ rules: string; isStopped?: boolean; effort?: number }>();
  const { isStopped = false, effort } = wish?.rules === rules ? wish : {};
  const state = useVerdict(inspection, effort, isStopped);
  const [verdict, moves] = [state?.found, Number(fields.moves)];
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
            <StudyProgress state={state} />
          ) : (
            <p class={`riddle-verdict ${TONES[finding]}`} role="status" aria-busy={isRunning} tabIndex={-1}>
              {headline()} {(isRunning || finding === 'unknown') && within > 0 && t().riddle.noWin({ moves: within })}
            </p>
          )}
          {state && !isDone && (
            <Button
              label={isStopped ? t().riddle.solve : t().cancelTask}
              icon={isStopped ? 'restart' : 'close'}
              onClick={() => setWish({ rules, effort, isStopped: !isStopped })}
            />
          )}
          {isDone && verdict?.proved === false && effort !== MOST_EFFORT && (
            <Button label={t().riddle.searchLonger} icon="restart" onClick={() => setWish({ rules, effort: longer })} />
          )}
          <PeopleRate />
        </div>
        {verdict && !isRunning && finding !== 'unknown' && (
          <Solved key={rules} verdict={verdict} finding={finding} moves={moves} />
        )}
      </div>
    </section>
  );
}
