import '../review/caption.css';
import './drills.css';
import type { JSX } from 'preact';
import { texts } from '#texts/drills.ts';
import { texts as review } from '#texts/review.ts';
import { type Action, Button } from '../../kit/button.tsx';
import { whyBetter } from '../chain/review/verdict.ts';
import type { Drill } from './records.ts';

const OPEN_STAGES = ['ask', 'same', 'missed', 'failed'] as const;

/** Each names its text. */
export type Stage = (typeof OPEN_STAGES)[number] | 'judging' | 'found' | 'asGood' | 'shown' | 'otherRules';

/** The board takes a chain. */
export const isOpen = (stage: Stage): boolean => OPEN_STAGES.some((open) => open === stage);

export const showsAnswer = (stage: Stage): boolean => stage === 'found' || stage === 'asGood' || stage === 'shown';

/** A later release may have stored a reason that this one has no words for. */
export function reasonOf({ reasons }: Drill): string {
  const known = reasons.filter(({ kind }) => Object.hasOwn(review().reasons, kind));
  return whyBetter(review(), known) ?? '';
}

interface PanelProps {
  drill: Drill;
  stage: Stage;
  other: Action;
  onward: Action;
}

/** In the footer's place. The buttons stay the same two elements, so that the focus stays too. */
export function DrillPanel({ drill, stage, other, onward }: PanelProps): JSX.Element {
  const text = texts();
  const reason = reasonOf(drill);
  return (
    <section id="drill" class="panel" aria-label={text.title} data-stage={stage}>
      <p id="drill-caption" class="steady-caption" data-longest={`${text.asGood} ${reason}`}>
        <span>
          <b>{text[stage]}</b> {showsAnswer(stage) && <span class="why">{reason}</span>}
        </span>
      </p>
      <div class="buttons">
        <Button
          {...other}
          id="drill-other"
          look="button small"
          isTool
          disabled={!isOpen(stage) && !showsAnswer(stage)}
        />
        <Button
          {...onward}
          id="drill-onward"
          look={showsAnswer(stage) ? 'button primary small' : 'button small'}
          isTool
        />
      </div>
    </section>
  );
}
