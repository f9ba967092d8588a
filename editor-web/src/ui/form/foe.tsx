import type { JSX } from 'preact';
import { MISSILES } from '#game';
import { missileOf } from '../../model/edits.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { t } from '../../strings/index.ts';
import { Segments, Sprite } from '../controls/index.ts';
import { Group, NumberAt, useField } from './fields.tsx';

const NUMBERS = ['health', 'count', 'every'] as const;

export function Foe(): JSX.Element {
  const { set } = useField(['foe', 'throws']);
  const chosen = missileOf(library.inspection.fields);
  return (
    <Group of="foe" title={t().foe} hint={chosen && t().foes[chosen]}>
      <Segments
        class="segments foes"
        label={t().foe}
        values={MISSILES}
        chosen={chosen}
        onChoose={set}
        each={(missile) => ({ label: t().foes[missile], title: t().foes[missile] })}
      >
        {(missile) => <Sprite name={`foe-${missile}`} />}
      </Segments>
      {NUMBERS.map((key) => (
        <div key={key} class="foe-number">
          <span aria-hidden="true">{t().foeNumbers[key]}</span>
          <NumberAt
            at={['foe', key]}
            label={t().foeNumbers[key]}
            range={RANGES.foe[key]}
            step={key === 'health' ? 10 : 1}
          />
        </div>
      ))}
    </Group>
  );
}
