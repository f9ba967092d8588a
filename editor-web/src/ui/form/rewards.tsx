import type { JSX } from 'preact';
import { REWARDS, type Reward } from '#game';
import { earnsOf, setReward } from '../../model/edits.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { inkName, t } from '../../strings/index.ts';
import { InkArt } from '../controls/index.ts';
import { Group, NumberAt } from './fields.tsx';

function Threshold({ reward, letter }: { reward: Reward; letter: string }): JSX.Element {
  const ink = { layer: 'sign', letter } as const;
  const need = earnsOf(library.inspection.fields)[reward];
  return (
    <div class="reward" title={inkName(ink)}>
      <InkArt ink={ink} />
      <NumberAt
        at={['earns', reward]}
        label={t().tokensFor({ reward: inkName(ink) })}
        value={need}
        range={RANGES.reward}
        bare
        placeholder={t().never}
        editFor={(tokens) => setReward(reward, tokens)}
      />
    </div>
  );
}

export const Rewards = (): JSX.Element => (
  <Group of="earns" title={t().rewards} hint={t().rewardsHint}>
    <div class="rewards">
      {REWARDS.map(({ element, letter }) => (
        <Threshold key={element} reward={element} letter={letter} />
      ))}
    </div>
  </Group>
);
