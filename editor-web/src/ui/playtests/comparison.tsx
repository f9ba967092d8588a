import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BOTS, language, subjectOf } from '#game';
import { words } from '#game/publishing-words';
import type { PlayedLevel } from '#game/sharing';
import { seriesOf } from '../../jobs/series.ts';
import { FULL_GAMES, useGames } from '../../jobs/use-games.ts';
import { inspect } from '../../model/draft.ts';
import { movesToWin, summaryOf } from '../../playtests/results.ts';
import { percent, t } from '../../strings/index.ts';
import { SubjectArt } from '../controls/icon.tsx';

type Figures = Omit<ReturnType<typeof summaryOf>, 'attempts' | 'unfinished' | 'hinted'>;

/** People beside the bots, all on the version that the people played. */
export function Comparison({ played }: { played: PlayedLevel }): JSX.Element {
  const { level } = played;
  const inspection = useMemo(() => inspect({ text: JSON.stringify(level) }), [level]);
  const series = BOTS.flatMap((bot) => seriesOf(inspection, bot) ?? []);
  useGames(
    'dialog',
    series.map((each) => ({ series: each, games: FULL_GAMES[each.bot] })),
  );
  const columns: { who: string; name: string; figures: Figures | undefined }[] = [
    { who: 'people', name: words().people, figures: summaryOf(played) },
    ...series.map(({ bot, summary }) => ({
      who: bot,
      name: t().bots[bot],
      figures: summary && { ...summary, movesToWin: movesToWin(summary.curve, level.moves) },
    })),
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
        {level.goals.map((goal, index) => {
          const subject = subjectOf(goal)?.name;
          return row(
            <span class="goal-left">
              <SubjectArt subject={subject} /> {subject && t().goals[subject]}
            </span>,
            ({ losses, goalFailures }) => (losses > 0 ? percent((goalFailures[index] ?? 0) / losses) : undefined),
          );
        })}
      </tbody>
    </table>
  );
}
