import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { assess, BOTS, type Bot, gradeOf, type Summary } from '#game';
import { core } from '../../core.ts';
import { seriesOf } from '../../jobs/series.ts';
import { FULL_GAMES, useGames } from '../../jobs/use-games.ts';
import { fitStars, setMoves } from '../../model/edits.ts';
import { listOf, sameJson } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { clamp, RANGES } from '../../model/limits.ts';
import { tell } from '../../notices.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { classes, Icon, Segments } from '../controls/index.ts';
import { PeopleRate } from '../playtests/people.tsx';
import { BotActions, Losses, Stars } from './endings.tsx';
import { Luck } from './luck.tsx';
import { RateChart } from './rate-chart.tsx';
import { Failure, Fold } from './studies.tsx';
import { Suggestions, Tuning } from './tuning.tsx';

type Summaries = Partial<Record<Bot, Summary>>;

const staleLook = (bot: Bot): string | false => !seriesOf(library.inspection, bot)?.tally && 'stale';

function BotRate({ bot, summary }: { bot: Bot; summary: Summary | undefined }): JSX.Element {
  const [low, high] = summary?.interval ?? [0, 0];
  return (
    <>
      <span class="rate-name">{t().bots[bot]}</span>{' '}
      <b class="rate-value">{summary ? percent(summary.winRate) : '…'}</b>{' '}
      <span class="rate-detail">
        {summary && t().interval({ low: Math.floor(low * 100), high: Math.ceil(high * 100), games: summary.games })}
      </span>
      <span class="rate-bar" style={{ '--rate': summary?.winRate ?? 0, '--low': low, '--high': high }} />
    </>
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
  const moved = setMoves(limit)(library.inspection.fields);
  const { stars } = fitStars(moved);
  const isMade = library.edit((level) => fitStars(setMoves(limit)(level)));
  const [two, three] = listOf(stars).map(String);
  if (isMade && two && three && !sameJson(stars, moved.stars))
    tell('done', t().starsLowered({ moves: limit, two, three }));
}

function MovesChart({ summaries }: { summaries: Summaries }): JSX.Element {
  const { bot } = view;
  const moves = Number(library.inspection.fields.moves);
  const length = chartLength(moves, summaries.skilled?.curve);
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

function Results(): JSX.Element {
  const { inspection } = library;
  const { bot } = view;
  // The figures before an edit stay, dimmed, until the first new ones arrive, so that nothing flickers.
  const summaries = useRef<Summaries>({}).current;
  for (const each of BOTS) summaries[each] = seriesOf(inspection, each)?.summary ?? summaries[each];
  const series = seriesOf(inspection, bot);
  // Only of all the games, so that no warning comes and goes while they are played.
  const tally = series && series.games >= FULL_GAMES[bot] ? series.tally : undefined;
  const assessment = useMemo(() => tally && assess(core(), inspection.text, tally).value, [tally, inspection.text]);
  const face = (each: Bot) => ({
    shows: <BotRate bot={each} summary={summaries[each]} />,
    class: classes('rate', each, staleLook(each)),
    title: t().botHints[each],
  });
  return (
    <div class="panel-body">
      <div class="part">
        <p class="note">
          {t().botsNotPeople} {t().intervalsNote} {inspection.fields.seed !== undefined && <b>{t().thisDealOnly}</b>}
        </p>
        <Segments
          class="rates"
          label={t().botLabel}
          values={BOTS}
          chosen={bot}
          each={face}
          onChoose={(bot) => view.set({ bot })}
        />
        <PeopleRate />
      </div>
      <MovesChart summaries={summaries} />
      <Tuning />
      <Fold name="suggestions" content={<Suggestions />} />
      <div class={classes('part', staleLook(bot))}>
        <Losses summary={summaries[bot]} assessment={assessment} />
      </div>
      {series && <BotActions series={series} />}
      <Fold name="stars" content={<Stars assessment={assessment} />} />
      <Fold name="luck" content={<Luck />} />
    </div>
  );
}

export function DifficultyPanel(): JSX.Element {
  const { inspection } = library;
  const wishes = BOTS.map((bot) => ({ series: seriesOf(inspection, bot), games: FULL_GAMES[bot] }));
  const failure = useGames('openLevel', wishes);
  const done = wishes.reduce((sum, { series, games }) => sum + (series?.games ?? 0) / games, 0) / BOTS.length;
  const isWorking = inspection.playable && failure === undefined;
  const isRunning = isWorking && done < 1;
  const winRate = seriesOf(inspection, 'skilled')?.winRate;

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
      {isWorking ? (
        <Results key={library.openId} />
      ) : (
        <div class="panel-body resting">
          <Icon name="robot" />
          {failure === undefined ? <p>{t().botsWait}</p> : <Failure reason={failure} />}
        </div>
      )}
    </section>
  );
}
