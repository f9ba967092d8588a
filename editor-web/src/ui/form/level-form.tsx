import type { JSX } from 'preact';
import { nameOf, type Reading } from '../../model/draft.ts';
import { COLORS, redraw, setKey, setMoves, setStar, toggleColor } from '../../model/edits.ts';
import { build, RANDOM, resize, shift, widthOf } from '../../model/grid.ts';
import { listOf } from '../../model/json.ts';
import { ranges } from '../../model/limits.ts';
import { pack } from '../../model/pack.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';
import { Star, SubjectArt } from '../controls/icon.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { Goals } from './goals.tsx';
import { Group, hasErrorAt } from './group.tsx';
import { NameField } from './name-field.tsx';

const SHIFTS = [
  { way: 'left', by: { column: -1, row: 0 } },
  { way: 'up', by: { column: 0, row: -1 } },
  { way: 'down', by: { column: 0, row: 1 } },
  { way: 'right', by: { column: 1, row: 0 } },
] as const;

function Size({ reading }: { reading: Reading }): JSX.Element {
  const [columns, rows] = [widthOf(reading.grid), reading.grid.length];
  const setSize = (across: number, down: number): void =>
    pack.edit(redraw((grid) => resize(grid, across, down, view.state.mirror)));
  return (
    <Group reading={reading} path="$.board" title={t().size} hint={t().sizeHint}>
      <div class="pair">
        <NumberField
          label={t().columns}
          value={columns}
          range={ranges().columns}
          waits
          onChange={(n) => setSize(n, rows)}
        />
        <span aria-hidden="true">×</span>
        <NumberField label={t().rows} value={rows} range={ranges().rows} waits onChange={(n) => setSize(columns, n)} />
      </div>
      <div class="board-actions">
        {SHIFTS.map(({ way, by }) => (
          <Button
            key={way}
            label={t().shift[way]}
            icon="arrow"
            turn={way === 'up' ? undefined : way}
            shows="icon"
            look="quiet"
            onClick={() => pack.edit(redraw((grid) => shift(grid, by)))}
          />
        ))}
        <Button
          label={t().clearBoard}
          look="quiet"
          onClick={() => pack.edit(redraw(() => build(columns, rows, () => RANDOM)))}
        />
      </div>
    </Group>
  );
}

function Colors({ reading }: { reading: Reading }): JSX.Element {
  return (
    <Group reading={reading} path="$.colors" title={t().colors} hint={t().colorsHint}>
      <div class="colors">
        {COLORS.map((color) => (
          <Button
            key={color}
            label={t().colorNames[color]}
            shows="icon"
            pressed={listOf(reading.level.colors).includes(color)}
            onClick={() => pack.edit(toggleColor(color))}
          >
            <SubjectArt subject={color} />
          </Button>
        ))}
      </div>
    </Group>
  );
}

function Stars({ reading }: { reading: Reading }): JSX.Element {
  const { stars, moves } = reading.level;
  const range = { min: 0, max: (typeof moves === 'number' ? moves : ranges().moves.max) - 1 };
  return (
    <Group reading={reading} path="$.stars" title={t().stars} hint={t().starsHint}>
      <div class="pair">
        {([0, 1] as const).map((index) => (
          <div key={index} class="star-field" data-path={`$.stars[${index}]`}>
            <span class="star-row">
              <Star />
              <Star />
              {index === 1 && <Star />}
            </span>
            <NumberField
              label={index === 0 ? t().twoStars : t().threeStars}
              value={listOf(stars)[index]}
              range={range}
              invalid={hasErrorAt(reading, '$.stars')}
              onChange={(movesLeft, gesture) => pack.edit(setStar(index, movesLeft), gesture)}
            />
          </div>
        ))}
      </div>
    </Group>
  );
}

function Seed({ reading }: { reading: Reading }): JSX.Element {
  const { seed } = reading.level;
  const roll = (): void => pack.edit(setKey('seed', Math.floor(Math.random() * 1_000_000)));
  return (
    <Group reading={reading} path="$.seed" title={t().seed} hint={t().seedHint}>
      <div class="seed-row">
        <NumberField
          label={t().seed}
          value={seed}
          range={ranges().seed}
          bare
          placeholder={t().noSeed}
          invalid={hasErrorAt(reading, '$.seed')}
          onChange={(value, gesture) => pack.edit(setKey('seed', value), gesture)}
          onClear={(gesture) => pack.edit(setKey('seed', undefined), gesture)}
        />
        <Button label={t().rollSeed} icon="dice" shows="icon" look="quiet" onClick={roll} />
        <Button
          label={t().clearSeed}
          icon="close"
          shows="icon"
          look="quiet"
          disabled={seed === undefined}
          onClick={() => pack.edit(setKey('seed', undefined))}
        />
      </div>
    </Group>
  );
}

export function LevelForm({ reading }: { reading: Reading }): JSX.Element {
  const { level } = reading;
  return (
    <div class="panel-body form">
      <Group reading={reading} path="$.name" title={t().name}>
        <NameField name={nameOf(level)} onChange={(name, gesture) => pack.edit(setKey('name', name), gesture)} />
      </Group>
      <Size reading={reading} />
      <Colors reading={reading} />
      <Goals reading={reading} />
      <Group reading={reading} path="$.moves" title={t().moves}>
        <NumberField
          label={t().moves}
          value={level.moves}
          range={ranges().moves}
          invalid={hasErrorAt(reading, '$.moves')}
          onChange={(moves, gesture) => pack.edit(setMoves(moves), gesture)}
        />
      </Group>
      <Stars reading={reading} />
      <Seed reading={reading} />
    </div>
  );
}
