/** The colours that fall in, how often each does, and the swapping of two. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLORS, type Color, LIMITS } from '#game';
import { swapColors, toggleColor } from '../../model/edits.ts';
import { listOf } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { t } from '../../strings/index.ts';
import { opening } from '../../view.ts';
import { Button, closeDialog, Dialog, IconButton, SubjectArt } from '../controls/index.ts';
import { Thumbnail } from '../pack/pictures.tsx';
import { Group, NumberAt } from './fields.tsx';

const usedColors = (): Color[] => COLORS.filter((color) => listOf(library.inspection.fields.colors).includes(color));
const colorArt = (color: Color): JSX.Element => <SubjectArt subject={color} />;

const ColorButtons = ({ pressed, onPress }: { pressed: unknown[]; onPress(color: Color): void }): JSX.Element[] =>
  COLORS.map((color) => (
    <Button
      key={color}
      label={t().colorNames[color]}
      shows="icon"
      pressed={pressed.includes(color)}
      onClick={() => onPress(color)}
    >
      {colorArt(color)}
    </Button>
  ));

export const Colors = (): JSX.Element => (
  <Group of="colors" title={t().colors} hint={t().colorsHint}>
    <div class="colors">
      <ColorButtons pressed={usedColors()} onPress={(color) => library.edit(toggleColor(color))} />
      <IconButton label={t().recolor} icon="swap" onClick={opening('recolor')} />
    </div>
  </Group>
);

export function Weights(): JSX.Element {
  const usual = LIMITS.usualWeight;
  const weight = { range: RANGES.weight, step: 10, placeholder: `${usual}`, unset: usual };
  return (
    <Group of="weights" title={t().weights} hint={t().weightsHint({ usual })}>
      <div class="rewards">
        {usedColors().map((color) => (
          <div key={color} class="reward">
            {colorArt(color)}
            <NumberAt at={['weights', color]} label={t().weightOf({ color: t().colorNames[color] })} {...weight} />
          </div>
        ))}
      </div>
    </Group>
  );
}

export function RecolorDialog(): JSX.Element {
  const [first, setFirst] = useState<Color>();
  const [swapped, setSwapped] = useState('');

  function choose(color: Color): void {
    setFirst(first ? undefined : color);
    if (!first || first === color) return;
    if (!library.edit(swapColors(first, color))) closeDialog();
    else setSwapped(t().swapped({ first: t().colorNames[first], second: t().colorNames[color] }));
  }

  return (
    <Dialog title={t().recolor}>
      <p class="note">{t().recolorHint}</p>
      <div class="recolor-preview">
        <Thumbnail grid={library.inspection.grid} size={168} />
        <div>{usedColors().map(colorArt)}</div>
      </div>
      <div class="recolor-choices">
        <ColorButtons pressed={[first]} onPress={choose} />
      </div>
      <p class="note" role="status">
        {first ? t().chooseSecond : swapped || t().chooseFirst}
      </p>
    </Dialog>
  );
}
