import type { JSX } from 'preact';
import { REWARDS, type Reward } from '#game';
import { earnsOf, setReward, setRing } from '../../model/edits.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { inkName, t } from '../../strings/index.ts';
import { InkArt, Select, Switch } from '../controls/index.ts';
import { Group, NumberAt, useField } from './fields.tsx';

function Threshold({ reward, letter }: { reward: Reward; letter: string }): JSX.Element {
  const ink = { layer: 'sign', letter } as const;
  const need = earnsOf(library.inspection.fields)[reward];
  return (
    <div class="reward" title={inkName(ink)}>
      <InkArt ink={ink} />
      <NumberAt
        at={['earns', reward]}
        label={t().tokensFor({ reward: inkName(ink) })}
        value={need === 'ring' ? undefined : need}
        range={RANGES.reward}
        bare
        placeholder={need === 'ring' ? t().ring : t().never}
        editFor={(tokens) => setReward(reward, tokens)}
      />
    </div>
  );
}

export function Rewards(): JSX.Element {
  const combos = useField(['combos']);
  const earns = earnsOf(library.inspection.fields);
  const ring = REWARDS.find(({ element }) => earns[element] === 'ring')?.element ?? '';
  const rings = REWARDS.map(({ element, letter }): [Reward, string] => [
    element,
    t().ringEarns({ reward: inkName({ layer: 'sign', letter }) }),
  ]);
  return (
    <>
      <Group of="earns" title={t().rewards} hint={t().rewardsHint}>
        <div class="rewards">
          {REWARDS.map(({ element, letter }) => (
            <Threshold key={element} reward={element} letter={letter} />
          ))}
          <Select<Reward | ''>
            label={t().ring}
            value={ring}
            options={[['', t().noRings], ...rings]}
            onChange={(reward) => library.edit(setRing(reward))}
          />
        </div>
      </Group>
      <Switch
        label={t().combos}
        hint={t().combosHint}
        path="$.combos"
        isOn={combos.value === true}
        onChange={(isOn) => combos.set(isOn || undefined)}
      />
    </>
  );
}
