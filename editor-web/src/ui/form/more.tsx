import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REWARDS, type Reward } from '#game';
import { earnsOf, setKey, setReward, setRing } from '../../model/edits.ts';
import { inksOf } from '../../model/elements.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { inkName, t } from '../../strings/index.ts';
import { Icon, InkArt, Select } from '../controls/index.ts';
import { Weights } from './colors.tsx';
import { Group, NumberAt, Switch } from './fields.tsx';
import { Face } from './words.tsx';

const NAMES = REWARDS.map(({ element }) => element);

function threshold({ element, letter }: (typeof REWARDS)[number]): JSX.Element {
  const ink = { layer: 'sign', letter } as const;
  const need = earnsOf(library.inspection.fields)[element];
  return (
    <div class="reward" title={inkName(ink)}>
      <InkArt ink={ink} />
      <NumberAt
        at={['earns', element]}
        label={t().tokensFor({ reward: inkName(ink) })}
        value={need === 'ring' ? undefined : need}
        range={RANGES.reward}
        placeholder={need === 'ring' ? t().ring : t().never}
        editFor={(tokens) => setReward(element, tokens)}
      />
    </div>
  );
}

function ringText(reward: Reward | ''): string {
  const [ink] = reward ? inksOf(reward) : [];
  return ink ? t().ringEarns({ reward: inkName(ink) }) : t().noRings;
}

/** What most levels do without. It starts open on a level that has any of it. */
export function More(): JSX.Element {
  const { fields, isRiddle } = library.inspection;
  const { earns, combos, weights, theme, tip } = fields;
  const [isOpen, setOpen] = useState((earns ?? weights ?? theme ?? tip) !== undefined);
  const ring = NAMES.find((reward) => earnsOf(fields)[reward] === 'ring') ?? '';
  const chooseRing = (reward: Reward | ''): boolean => library.edit(setRing(reward));
  const setCombos = (isOn: boolean) => setKey('combos', isOn || undefined);
  return (
    <details class="more" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon name="chevron" />
        {t().more}
      </summary>
      <div class="form">
        <Group of="earns" title={t().rewards} hint={t().rewardsHint}>
          <div class="rewards">
            {REWARDS.map(threshold)}
            <Select label={t().ring} values={['', ...NAMES]} chosen={ring} each={ringText} onChoose={chooseRing} />
          </div>
        </Group>
        <Switch of="combos" label={t().combos} hint={t().combosHint} isOn={combos === true} editFor={setCombos} />
        {(!isRiddle || weights !== undefined) && <Weights />}
        <Face of="level" />
      </div>
    </details>
  );
}
