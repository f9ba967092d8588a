import type { JSX } from 'preact';
import type { Assessment } from '#game';
import type { Inspection } from '../../model/draft.ts';
import { setKey } from '../../model/edits.ts';
import { sameJson } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { percent, t } from '../../strings/index.ts';
import { Button } from '../controls/button.tsx';
import { Star } from '../controls/icon.tsx';

export function Stars({ inspection, assessment }: { inspection: Inspection; assessment?: Assessment }): JSX.Element {
  if (!assessment) return <p class="note">{t().measuring}</p>;
  const { starShares, fittedStars } = assessment;
  if (starShares.every((share) => share === 0)) return <p class="note">{t().noWins}</p>;
  const isFitted = sameJson(inspection.fields.stars, fittedStars);
  return (
    <>
      <ul class="causes">
        {starShares.map((share, index) => (
          <li key={index} class="cause" style={{ '--share': share }}>
            <Star />
            <span>{t().winsWithStars({ stars: index + 1 })}</span> <b>{percent(share)}</b>
          </li>
        ))}
      </ul>
      <p class="note">{t().starsAim}</p>
      <Button
        label={isFitted ? t().starsFit : t().fitStars({ two: fittedStars[0], three: fittedStars[1] })}
        icon={isFitted ? 'check' : undefined}
        class="advice"
        disabled={isFitted}
        onClick={() => library.edit(setKey('stars', fittedStars))}
      />
    </>
  );
}
