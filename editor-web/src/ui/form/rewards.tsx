import type { JSX } from 'preact';
import { REWARDS } from '#game';
import type { Inspection } from '../../model/draft.ts';
import { earnsOf, setReward } from '../../model/edits.ts';
import { inksOf } from '../../model/elements.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { inkName, t } from '../../strings/index.ts';
import { InkArt } from '../controls/icon.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { Group, hasErrorAt } from './group.tsx';

export function Rewards({ inspection }: { inspection: Inspection }): JSX.Element {
  const earns = earnsOf(inspection.fields);
  return (
    <Group inspection={inspection} path="$.earns" title={t().rewards} hint={t().rewardsHint}>
      <div class="rewards">
        {REWARDS.flatMap(({ element: reward }) =>
          inksOf(reward).map((ink) => (
            <div key={reward} class="reward" title={inkName(ink)} data-path={`$.earns.${reward}`}>
              <InkArt ink={ink} />
              <NumberField
                label={t().tokensFor({ reward: inkName(ink) })}
                value={earns[reward]}
                range={RANGES.reward}
                bare
                placeholder={t().never}
                invalid={hasErrorAt(inspection, `$.earns.${reward}`)}
                onChange={(tokens, gesture) => library.edit(setReward(reward, tokens), gesture)}
                onClear={(gesture) => library.edit(setReward(reward, undefined), gesture)}
              />
            </div>
          )),
        )}
      </div>
    </Group>
  );
}
