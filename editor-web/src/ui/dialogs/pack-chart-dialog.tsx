import type { JSX } from 'preact';
import { words } from '#game/publishing-words';
import { seriesOf } from '../../jobs/series.ts';
import { FULL_GAMES, SURVEY_GAMES, useGames } from '../../jobs/use-games.ts';
import { inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { presentSummary } from '../../playtests/results.ts';
import { isolated, percent, t, titleOf } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';
import { closeDialog, Dialog } from '../controls/dialog.tsx';
import { Fold } from '../difficulty/fold.tsx';
import { PackTargets } from '../difficulty/pack-targets.tsx';
import { RateChart } from '../difficulty/rate-chart.tsx';
import { Testers } from '../playtests/testers.tsx';

/** The skilled bot goes first. The expert is too slow for a whole pack. */
const SURVEYED = ['skilled', 'casual'] as const;
const HARDEST_SHOWN = 5;

const describe = (position: number): string =>
  `${position}. ${isolated(titleOf(library.draftOf(library.ids[position - 1] ?? ''))) || t().untitled}`;

function openLevel(position: number): void {
  closeDialog();
  library.openAt(position - 1);
  view.set({ panel: 'board' });
}

export function PackChartDialog(): JSX.Element {
  const inspections = library.ids.map((id) => inspect(library.draftOf(id)));
  const [skilled = [], casual = []] = SURVEYED.map((bot) => inspections.map((inspection) => seriesOf(inspection, bot)));
  const targets = library.ids.map((id) => library.extrasOf(id).target);
  // A level with a target then gets all its games, or chance would show it well off the mark.
  const wishes = [
    ...[...skilled, ...casual].flatMap((series) => (series ? { series, games: SURVEY_GAMES } : [])),
    ...skilled.flatMap((series, index) => (series && targets[index] ? { series, games: FULL_GAMES.skilled } : [])),
  ];
  const rates = skilled.map((series) => series?.winRate);
  const people = library.ids.map((id) => presentSummary(library, id)?.winRate);
  const hasPeople = people.some((rate) => rate !== undefined);
  const failure = useGames('dialog', wishes);

  const done = wishes.filter(({ series, games }) => series.games >= games).length;
  const broken = inspections.filter(({ playable }) => !playable).length;
  const hardest = skilled
    .flatMap((series, index) => (series?.winRate === undefined ? [] : { position: index + 1, winRate: series.winRate }))
    .sort((a, b) => a.winRate - b.winRate)
    .slice(0, HARDEST_SHOWN);

  function progress(): string {
    if (failure !== undefined) return t().botsFailed({ reason: failure });
    return done < wishes.length
      ? t().surveying({ share: percent(done / wishes.length) })
      : t().surveyed({ games: SURVEY_GAMES });
  }

  return (
    <Dialog title={t().packChart} wide>
      <p class="note" data-running={done < wishes.length}>
        {hasPeople ? words().peopleOnChart : t().botsNotPeople} {progress()}{' '}
        {broken > 0 && t().leftOut({ count: broken })}
      </p>
      <p class="chart-key">
        {SURVEYED.map((bot) => (
          <span key={bot} class={`rate-name ${bot}`}>
            {t().bots[bot]}
          </span>
        ))}
        {hasPeople && <span class="rate-name people">{words().people}</span>}
        {targets.some(Boolean) && <span class="rate-name target">{t().target}</span>}
      </p>
      <RateChart
        label={t().packChartLabel}
        length={inspections.length}
        rates={{ people, skilled: rates, casual: casual.map((series) => series?.winRate) }}
        targets={targets.map((target) => target && target / 100)}
        marked={library.openIndex + 1}
        describe={describe}
        hint={t().packChartHint}
        onPick={openLevel}
      />
      <Testers describe={describe} onPick={openLevel} />
      {!library.isEmpty && (
        <Fold name="targets">
          <PackTargets rates={rates} describe={describe} />
        </Fold>
      )}
      <h3>{t().hardest}</h3>
      <ul class="hardest">
        {hardest.map(({ position, winRate }) => (
          <li key={position}>
            <Button label={describe(position)} onClick={() => openLevel(position)}>
              {' '}
              <b class="skilled">{percent(winRate)}</b>
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
