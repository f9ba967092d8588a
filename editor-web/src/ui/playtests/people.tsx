/** People's figures beside the bots'. */
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BOTS, language, subjectOf } from '#game';
import { words } from '#game/publishing-words';
import type { PlayedLevel } from '#game/sharing';
import { seriesOf } from '../../jobs/series.ts';
import { FULL_GAMES, useGames } from '../../jobs/use-games.ts';
import { inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { attemptsAt, movesToWin, presentSummary, summaryOf } from '../../playtests/results.ts';
import { percent, t } from '../../strings/index.ts';
import { opening } from '../../view.ts';
import { Icon, SubjectArt } from '../controls/index.ts';

/** Under the bots' rates, once somebody has sent attempts at the open level. */
export function PeopleRate(): JSX.Element | null {
  const { levels } = attemptsAt(library);
  if (levels.length === 0) return null;
  const attempts = levels.flatMap((version) => version.attempts);
  const summary = presentSummary(library);
  const comments = attempts.filter(({ comment }) => comment).length;
  return (
    <button type="button" class="rate people" aria-haspopup="dialog" onClick={opening('attempts')}>
      <span class="rate-name">
        {words().people}
        <Icon name="chevron" />
      </span>{' '}
      <b class="rate-value">{summary?.winRate === undefined ? '–' : percent(summary.winRate)}</b>{' '}
      <span class="rate-detail">
        {summary
          ? words().peopleDetail({ ...summary, finished: summary.wins + summary.losses })
          : words().onlyEarlier({ count: attempts.length })}
        {comments > 0 && ` · ${words().comments({ count: comments })}`}
      </span>
    </button>
  );
}

type Figures = Omit<ReturnType<typeof summaryOf>, 'attempts' | 'unfinished' | 'hinted'>;

/** All on the version that the people played. */
export function Comparison({ played }: { played: PlayedLevel }): JSX.Element {
  const { level } = played;
  const inspection = useMemo(() => inspect({ text: JSON.stringify(level) }), [level]);
  const wishes = BOTS.map((bot) => ({ series: seriesOf(inspection, bot), games: FULL_GAMES[bot] }));
  useGames('dialog', wishes);
  const columns: { who: string; name: string; figures: Figures | undefined }[] = [
    { who: 'people', name: words().people, figures: summaryOf(played) },
    ...wishes.flatMap(({ series }) => {
      if (!series) return [];
      const { bot, summary } = series;
      const figures = summary && { ...summary, movesToWin: movesToWin(summary.curve, level.moves) };
      return { who: bot, name: t().bots[bot], figures };
    }),
  ];
  const row = (heading: ComponentChildren, figure: (figures: Figures) => string | number | undefined): JSX.Element => (
    <tr>
      <th scope="row">{heading}</th>
      {columns.map(({ who, figures }) => (
        <td key={who} class={who}>
          {figures ? (figure(figures) ?? '–') : '…'}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="comparison">
      <thead>
        <tr>
          <td />
          {columns.map(({ who, name }) => (
            <th key={who} scope="col" class={who}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(words().wins, ({ winRate }) => (winRate === undefined ? undefined : percent(winRate)))}
        {row(words().finishedGames, ({ wins, losses }) => (wins + losses).toLocaleString(language()))}
        {row(words().movesToWin, (figures) => figures.movesToWin)}
      </tbody>
      <tbody>
        <tr>
          <th scope="rowgroup" colSpan={columns.length + 1}>
            {words().lossesLacking}
          </th>
        </tr>
        {level.goals.map((goal, index) =>
          row(
            <span class="goal-left">
              <SubjectArt subject={subjectOf(goal).name} level={level} /> {t().goals[subjectOf(goal).name]}
            </span>,
            ({ losses, goalFailures }) => (losses > 0 ? percent((goalFailures[index] ?? 0) / losses) : undefined),
          ),
        )}
      </tbody>
    </table>
  );
}
