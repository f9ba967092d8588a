import type { JSX } from 'preact';
import { DEAL_KINDS, type Luck as Found } from '#game';
import { SERIES_SEED, type Series } from '../../jobs/series.ts';
import { useStudy } from '../../jobs/use-study.ts';
import type { Inspection } from '../../model/draft.ts';
import { setKey } from '../../model/edits.ts';
import { library } from '../../model/library.ts';
import { percent, t } from '../../strings/index.ts';
import { Button } from '../controls/button.tsx';
import { StudyProgress } from './fold.tsx';

const BARS = 7;

function DealSpread({ rates }: { rates: number[] }): JSX.Element {
  const counts = Array.from(
    { length: BARS },
    (_, bar) => rates.filter((rate) => Math.min(Math.floor(rate * BARS), BARS - 1) === bar).length,
  );
  const [lowest = 0, middle = 0, highest = 0] = [rates[0], rates[rates.length >> 1], rates.at(-1)];
  return (
    <figure class="spread">
      <div
        role="img"
        aria-label={t().spreadLabel({ lowest: percent(lowest), middle: percent(middle), highest: percent(highest) })}
      >
        {counts.map((count, bar) => (
          <span key={bar} style={{ '--share': count / Math.max(...counts) }}>
            {count || ''}
          </span>
        ))}
      </div>
      <figcaption>
        <span>{percent(0)}</span> {t().spreadTitle({ deals: rates.length })} <span>{percent(1)}</span>
      </figcaption>
    </figure>
  );
}

function Findings({ luck, seed }: { luck: Found; seed: unknown }): JSX.Element {
  const { casual, expert } = luck.botRates;
  const [verdict, reason] = t().verdicts[luck.verdict];
  return (
    <>
      <p class="luck-verdict">
        <b>{verdict}</b> {reason}
      </p>
      <p class="note">
        {t().botGap({
          casual: percent(casual),
          expert: percent(expert),
          points: Math.round(expert * 100) - Math.round(casual * 100),
        })}{' '}
        {t().dealShare({ share: percent(luck.dealShare) })}
      </p>
      <DealSpread rates={luck.dealRates} />
      <p class="note">{t().pickDeal}</p>
      <div class="deals">
        {DEAL_KINDS.map((kind) => {
          const isChosen = luck[kind].seed === seed;
          const choose = (): boolean => library.edit(setKey('seed', isChosen ? undefined : luck[kind].seed));
          return (
            <Button key={kind} label={t().deals[kind]} pressed={isChosen} onClick={choose}>
              {' '}
              <b>{percent(luck[kind].winRate)}</b>
            </Button>
          );
        })}
      </div>
    </>
  );
}

export function Luck({ inspection, series }: { inspection: Inspection; series: Series }): JSX.Element {
  // Without the seed, which the study sets aside, so that choosing one restarts nothing.
  const level = JSON.stringify({ ...JSON.parse(series.level), seed: undefined });
  const state = useStudy('measureLuck', { level, seed: SERIES_SEED });
  return state?.found ? <Findings luck={state.found} seed={inspection.fields.seed} /> : <StudyProgress state={state} />;
}
