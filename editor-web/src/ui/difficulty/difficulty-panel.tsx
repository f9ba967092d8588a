import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { assess, BOTS, type Bot, gradeOf, type Summary } from '#game';
import { core } from '../../core.ts';
import { type Series, seriesOf } from '../../jobs/series.ts';
import { FULL_GAMES, useGames } from '../../jobs/use-games.ts';
import { retryJobs } from '../../jobs/use-study.ts';
import { type Inspection, inspect } from '../../model/draft.ts';
import { fitStars, setMoves } from '../../model/edits.ts';
import { listOf, sameJson } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { clamp, RANGES } from '../../model/limits.ts';
import { notices } from '../../notices.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';
import { Choice } from '../controls/choice.tsx';
import { Icon } from '../controls/icon.tsx';
import { PeopleRate } from '../playtests/people-rate.tsx';
import { BotActions } from './bot-actions.tsx';
import { Fold } from './fold.tsx';
import { Losses } from './losses.tsx';
import { Luck } from './luck.tsx';
import { RateChart } from './rate-chart.tsx';
import { Stars } from './stars.tsx';
import { Suggestions } from './suggestions.tsx';
import { Tuning } from './tuning.tsx';

type ByBot<Value> = Partial<Record<Bot, Value>>;

function BotRate({ bot, summary, isStale }: { bot: Bot; summary: Summary | undefined; isStale: boolean }): JSX.Element {
  const [low, high] = summary?.interval ?? [0, 0];
  return (
    <Choice
      class={`rate ${bot}${isStale ? ' stale' : ''}`}
      group="bot"
      title={t().botHints[bot]}
      checked={view.state.bot === bot}
      onChoose={() => view.set({ bot })}
    >
      <span class="rate-name">{t().bots[bot]}</span>{' '}
      <b class="rate-value">{summary ? percent(summary.winRate) : '…'}</b>{' '}
      <span class="rate-detail">
        {summary && t().interval({ low: Math.floor(low * 100), high: Math.ceil(high * 100), games: summary.games })}
      </span>
      <span class="rate-bar" style={{ '--rate': summary?.winRate ?? 0, '--low': low, '--high': high }} />
    </Choice>
  );
}

/** Far enough for the limit to be in sight, and for the skilled bot to win nearly always if it ever does. */
function chartLength(moves: number, curve: number[] | undefined): number {
  const ceiling = curve?.at(-1) ?? 0;
  const nearlyAlways = (curve?.findIndex((rate) => rate >= ceiling * 0.95) ?? 0) + 1;
  return clamp(Math.ceil(Math.max(moves * 1.4, nearlyAlways * 1.4) / 10) * 10, RANGES.moves);
}

/** The stars are out of sight from here, so they are not left to make an error. */
function pickMoves(limit: number): void {
  const moved = setMoves(limit)(inspect(library.draft).fields);
  const { stars } = fitStars(moved);
  const isMade = library.edit((level) => fitStars(setMoves(limit)(level)));
  const [two, three] = listOf(stars).map(String);
  if (isMade && two && three && !sameJson(stars, moved.stars))
    notices.show({ kind: 'done', text: t().starsLowered({ moves: limit, two, three }) });
}

function MovesChart({ summaries, moves }: { summaries: ByBot<Summary>; moves: number }): JSX.Element {
  const length = chartLength(moves, summaries.skilled?.curve);
  const { bot } = view.state;
  const samples = [0.25, 0.5, 0.75, 1]
    .map((part) => Math.round(length * part))
    .map((limit) => `${t().moveCount({ count: limit })}: ${percent(summaries[bot]?.curve[limit - 1] ?? 0)}`);
  return (
    <div class="part">
      <h3>{t().curveTitle}</h3>
      <RateChart
        label={`${t().curveTitle}. ${t().bots[bot]}. ${samples.join('; ')}`}
        length={length}
        rates={Object.fromEntries(BOTS.map((each) => [each, summaries[each]?.curve]))}
        marked={moves}
        describe={(count) => t().moveCount({ count })}
        hint={t().curveHint}
        onPick={pickMoves}
      />
    </div>
  );
}

function Results({ inspection, series }: { inspection: Inspection; series: ByBot<Series> }): JSX.Element {
  // The figures before an edit stay, dimmed, until the first new ones arrive, so that nothing flickers.
  const summaries = useRef<ByBot<Summary>>({}).current;
  for (const bot of BOTS) summaries[bot] = series[bot]?.summary ?? summaries[bot];
  const chosen = series[view.state.bot];
  // Only of all the games, so that no warning comes and goes while they are played.
  const tally = chosen && chosen.games >= FULL_GAMES[chosen.bot] ? chosen.tally : undefined;
  const assessment = useMemo(() => tally && assess(core(), inspection.text, tally).value, [tally, inspection.text]);
  return (
    <div class="panel-body">
      <div class="part">
        <p class="note">
          {t().botsNotPeople} {t().intervalsNote} {inspection.fields.seed !== undefined && <b>{t().thisDealOnly}</b>}
        </p>
        <div class="rates" role="radiogroup" aria-label={t().botLabel}>
          {BOTS.map((bot) => (
            <BotRate key={bot} bot={bot} summary={summaries[bot]} isStale={!series[bot]?.tally} />
          ))}
        </div>
        <PeopleRate />
      </div>
      <MovesChart summaries={summaries} moves={Number(inspection.fields.moves)} />
      {chosen && (
        <>
          <Tuning inspection={inspection} bot={chosen.bot} />
          <Fold name="suggestions">
            <Suggestions inspection={inspection} bot={chosen.bot} />
          </Fold>
          <Losses
            inspection={inspection}
            series={chosen}
            summary={summaries[chosen.bot]}
            idleGoals={assessment?.idleGoals ?? []}
          />
          <BotActions series={chosen} />
          <Fold name="stars">
            <Stars inspection={inspection} assessment={assessment} />
          </Fold>
          <Fold name="luck">
            <Luck inspection={inspection} series={chosen} />
          </Fold>
        </>
      )}
    </div>
  );
}

export function DifficultyPanel({ inspection }: { inspection: Inspection }): JSX.Element {
  const series: ByBot<Series> = Object.fromEntries(BOTS.map((bot) => [bot, seriesOf(inspection, bot)]));
  const wishes = Object.values(series).flatMap((each) => (each ? { series: each, games: FULL_GAMES[each.bot] } : []));
  const failure = useGames('openLevel', wishes);
  const done = wishes.reduce((sum, wish) => sum + wish.series.games / wish.games, 0) / BOTS.length;
  const isRunning = failure === undefined && wishes.some((wish) => wish.series.games < wish.games);
  const winRate = series.skilled?.winRate;

  return (
    <section class="panel difficulty" aria-labelledby="difficulty-title" data-running={isRunning}>
      <div class="panel-head" style={{ '--done-share': done }}>
        <h2 id="difficulty-title">{t().panels.difficulty}</h2>
        {winRate !== undefined && (
          <p class={`badge large ${gradeOf(winRate)}`} title={t().gradeHint}>
            <Icon name="robot" />
            {t().grades[gradeOf(winRate)]}
          </p>
        )}
        <p class="unseen" role="status">
          {!isRunning && winRate !== undefined && `${t().skilledWins} ${percent(winRate)}`}
        </p>
      </div>
      {inspection.playable && failure === undefined ? (
        <Results key={library.openId} inspection={inspection} series={series} />
      ) : (
        <div class="panel-body resting">
          <Icon name="robot" />
          <p>{failure === undefined ? t().botsWait : t().botsFailed({ reason: failure })}</p>
          {failure !== undefined && <Button label={t().retry} icon="restart" onClick={retryJobs} />}
        </div>
      )}
    </section>
  );
}
