import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLORS, type Color } from '#game';
import { swapColors } from '../../model/edits.ts';
import { listOf } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { ColorButton, closeDialog, Dialog, SubjectArt } from '../controls/index.ts';
import { Thumbnail } from '../pack/thumbnail.tsx';

export function RecolorDialog(): JSX.Element {
  const [first, setFirst] = useState<Color>();
  const [swapped, setSwapped] = useState('');
  const { grid, fields } = library.inspection;

  function choose(color: Color): void {
    setFirst(first ? undefined : color);
    if (!first || first === color) return;
    if (library.edit(swapColors(first, color)))
      setSwapped(t().swapped({ first: t().colorNames[first], second: t().colorNames[color] }));
    else closeDialog();
  }

  return (
    <Dialog title={t().recolor}>
      <p class="note">{t().recolorHint}</p>
      <div class="recolor-preview">
        <Thumbnail grid={grid} size={168} />
        <div>
          {COLORS.filter((color) => listOf(fields.colors).includes(color)).map((color) => (
            <SubjectArt key={color} subject={color} />
          ))}
        </div>
      </div>
      <div class="recolor-choices">
        {COLORS.map((color) => (
          <ColorButton key={color} color={color} pressed={color === first} onClick={() => choose(color)} />
        ))}
      </div>
      <p class="note" role="status">
        {first ? t().chooseSecond : swapped || t().chooseFirst}
      </p>
    </Dialog>
  );
}
