import type { JSX } from 'preact';
import { words } from '#game/publishing-words';
import { seriesOf } from '../../jobs/series.ts';
import { FULL_GAMES, SURVEY_GAMES, useGames } from '../../jobs/use-games.ts';
import { inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { presentSummary, testersOf } from '../../playtests/results.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, closeDialog, Dialog, Row } from '../controls/index.ts';
import { numberedTitle, PackTargets } from '../difficulty/pack-targets.tsx';
import { RateChart } from '../difficulty/rate-chart.tsx';
import { Fold } from '../difficulty/studies.tsx';

/** The skilled bot goes first. The expert is too slow for a whole pack. */
const SURVEYED = ['skilled', 'casual'] as const;
const HARDEST_SHOWN = 5;

function openLevel(position: number): void {
  closeDialog();
  library.openAt(position - 1);
  view.set({ panel: 'board' });
}

/** How far a person got in the open pack, by what they sent. */
function testerRow({ name, position, tries, hasWon }: ReturnType<typeof testersOf>[number]): JSX.Element {
  const stop = words()[hasWon ? 'stoppedAfter' : 'stoppedAt']({ level: numberedTitle(position), tries });
  return (
    <Row class={hasWon ? 'attempt won' : 'attempt lost'} onClick={() => openLevel(position)}>
      <b>
        <bdi>{name ?? words().anonymous}</bdi>
      </b>{' '}
      <small>{hasWon && position === library.ids.length ? words().reachedEnd : stop}</small>
    </Row>
  );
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
  const failure = useGames('dialog', wishes);
  const done = wishes.filter(({ series, games }) => series.games >= games).length;
  const broken = inspections.filter(({ playable }) => !playable).length;
  const people = library.ids.map((id) => presentSummary(library, id)?.winRate);
  const hasPeople = people.some((rate) => rate !== undefined);
  const testers = testersOf(library);
  const hardest = skilled
    .flatMap((series, index) => (series?.winRate === undefined ? [] : { position: index + 1, winRate: series.winRate }))
    .sort((a, b) => a.winRate - b.winRate)
    .slice(0, HARDEST_SHOWN);

  function progress(): string {
    if (failure !== undefined) return t().botsFailed({ reason: failure });
    if (done < wishes.length) return t().surveying({ share: percent(done / wishes.length) });
    return t().surveyed({ games: SURVEY_GAMES });
  }

  return (
    <Dialog title={t().packChart} wide>
      <p class="note" data-running={done < wishes.length}>
        {hasPeople ? words().peopleOnChart : t().botsNotPeople} {progress()}{' '}
        {broken > 0 && t().leftOut({ count: broken })}
      </p>
      <p class="chart-key">
        <span class="rate-name skilled">{t().bots.skilled}</span>
        <span class="rate-name casual">{t().bots.casual}</span>
        {hasPeople && <span class="rate-name people">{words().people}</span>}
        {targets.some(Boolean) && <span class="rate-name target">{t().target}</span>}
      </p>
      <RateChart
        label={t().packChartLabel}
        length={inspections.length}
        rates={{ people, skilled: skilled.map((each) => each?.winRate), casual: casual.map((each) => each?.winRate) }}
        targets={targets.map((target) => target && target / 100)}
        marked={library.openIndex + 1}
        describe={numberedTitle}
        hint={t().packChartHint}
        onPick={openLevel}
      />
      {testers.length > 0 && <h3>{words().howFar}</h3>}
      {testers.length > 0 && <ul class="testers">{testers.map(testerRow)}</ul>}
      {!library.isEmpty && <Fold name="targets" content={<PackTargets />} />}
      <h3>{t().hardest}</h3>
      <ul class="hardest">
        {hardest.map(({ position, winRate }) => (
          <li key={position}>
            <Button label={numberedTitle(position)} onClick={() => openLevel(position)}>
              {' '}
              <b class="skilled">{percent(winRate)}</b>
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
