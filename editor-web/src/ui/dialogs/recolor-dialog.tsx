import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLORS, type Color } from '#game';
import { inspect } from '../../model/draft.ts';
import { swapColors } from '../../model/edits.ts';
import { listOf } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { Button } from '../controls/button.tsx';
import { closeDialog, Dialog } from '../controls/dialog.tsx';
import { SubjectArt } from '../controls/icon.tsx';
import { Thumbnail } from '../pack/thumbnail.tsx';

export function RecolorDialog(): JSX.Element {
  const [first, setFirst] = useState<Color>();
  const [swapped, setSwapped] = useState('');
  const { grid, fields } = inspect(library.draft);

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
          <Button
            key={color}
            label={t().colorNames[color]}
            shows="icon"
            pressed={color === first}
            onClick={() => choose(color)}
          >
            <SubjectArt subject={color} />
          </Button>
        ))}
      </div>
      <p class="note" role="status">
        {first ? t().chooseSecond : swapped || t().chooseFirst}
      </p>
    </Dialog>
  );
}
