import type { JSX } from 'preact';
import { DEAL_KINDS } from '#game';
import { SERIES_SEED } from '../../jobs/series.ts';
import { useStudy } from '../../jobs/use-study.ts';
import { setKey } from '../../model/edits.ts';
import { library } from '../../model/library.ts';
import { percent, t } from '../../strings/index.ts';
import { Button } from '../controls/index.ts';
import { StudyProgress } from './studies.tsx';

const BARS = 7;

function DealSpread({ rates }: { rates: number[] }): JSX.Element {
  const bars = rates.map((rate) => Math.min(Math.floor(rate * BARS), BARS - 1));
  const counts = Array.from({ length: BARS }, (_, bar) => bars.filter((each) => each === bar).length);
  const rateAt = (index: number): string => percent(rates.at(index) ?? 0);
  const label = t().spreadLabel({ lowest: rateAt(0), middle: rateAt(rates.length >> 1), highest: rateAt(-1) });
  return (
    <figure class="spread">
      <div role="img" aria-label={label}>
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

function Deal({ label, seed, winRate }: { label: string; seed: number; winRate: number }): JSX.Element {
  const isChosen = seed === library.inspection.fields.seed;
  return (
    <Button label={label} pressed={isChosen} onClick={() => library.edit(setKey('seed', isChosen ? undefined : seed))}>
      {' '}
      <b>{percent(winRate)}</b>
    </Button>
  );
}

export function Luck(): JSX.Element {
  // Without the seed, which the study sets aside, so that choosing one restarts nothing.
  const level = JSON.stringify({ ...JSON.parse(library.inspection.rules), seed: undefined });
  const state = useStudy('measureLuck', { level, seed: SERIES_SEED });
  const luck = state?.found;
  if (!luck) return <StudyProgress state={state} />;
  const { casual, expert } = luck.botRates;
  const points = Math.round(expert * 100) - Math.round(casual * 100);
  const [verdict, reason] = t().verdicts[luck.verdict];
  return (
    <>
      <p class="luck-verdict">
        <b>{verdict}</b> {reason}
      </p>
      <p class="note">
        {t().botGap({ casual: percent(casual), expert: percent(expert), points })}{' '}
        {t().dealShare({ share: percent(luck.dealShare) })}
      </p>
      <DealSpread rates={luck.dealRates} />
      <p class="note">{t().pickDeal}</p>
      <div class="deals">
        {DEAL_KINDS.map((kind) => (
          <Deal key={kind} label={t().deals[kind]} {...luck[kind]} />
        ))}
      </div>
    </>
  );
}
