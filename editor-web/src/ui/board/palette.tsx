import type { JSX } from 'preact';
import { copyRegion, pasteRegion, selectAll } from '../../commands/region.ts';
import { inkIn } from '../../model/elements.ts';
import { library } from '../../model/library.ts';
import { selection } from '../../model/selection.ts';
import { GROUPS, type GroupName, groupOf, type Swatch, sameInk, swatchesIn } from '../../model/swatches.ts';
import { inkName, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, Choice, Icon, InkArt, Segments, tooltip } from '../controls/index.ts';

function SwatchChoice({ swatch }: { swatch: Swatch }): JSX.Element {
  const { ink, tool } = view.state;
  const painted = inkIn(library.inspection.isRiddle, swatch);
  return (
    <Choice
      class="swatch"
      group="ink"
      label={inkName(painted)}
      title={tooltip(inkName(painted), swatch.shortcut)}
      checked={tool !== 'select' && sameInk(ink, swatch)}
      onChoose={() => view.chooseInk(swatch)}
    >
      <InkArt ink={painted} />
      {swatch.shortcut && (
        <kbd translate={false}>
          {swatch.shortcut.startsWith('Shift') && <Icon name="shift" />}
          {swatch.shortcut.at(-1)}
        </kbd>
      )}
    </Choice>
  );
}

function RegionActions(): JSX.Element {
  const { area, copied } = selection;
  const each = { shows: 'icon', class: 'swatch', disabled: !area } as const;
  const words = t().region;
  return (
    <fieldset class="palette-group shown">
      <legend>{t().groups.region}</legend>
      <Button {...each} label={words.copy} icon="copy" shortcut="Ctrl+C" onClick={() => copyRegion(false)} />
      <Button {...each} label={words.cut} icon="cut" shortcut="Ctrl+X" onClick={() => copyRegion(true)} />
      <Button
        {...each}
        label={words.paste}
        icon="paste"
        shortcut="Ctrl+V"
        disabled={!copied}
        onClick={() => pasteRegion(copied)}
      />
      <Button {...each} label={words.across} icon="flip" onClick={() => selection.flip('across')} />
      <Button {...each} label={words.down} icon="flip" turn="right" onClick={() => selection.flip('down')} />
      <Button {...each} label={words.all} icon="select-all" shortcut="Ctrl+A" disabled={false} onClick={selectAll} />
    </fieldset>
  );
}

/** What was last painted with in each group, for its tab to return to. */
const lastChosen = new Map<GroupName, Swatch>();

/** A roomy screen shows every group. A phone shows one, under a row of tabs. */
export function Palette(): JSX.Element {
  const { ink, tool } = view.state;
  const shown = tool === 'select' ? 'region' : groupOf(ink);
  for (const swatch of swatchesIn(groupOf(ink))) if (sameInk(swatch, ink)) lastChosen.set(swatch.group, swatch);

  function show(group: GroupName | 'region'): void {
    if (group === 'region') view.set({ tool: 'select' });
    else view.chooseInk(lastChosen.get(group) ?? swatchesIn(group)[0] ?? ink);
  }

  return (
    <section class="palette" aria-label={t().palette}>
      <Segments
        class="palette-tabs"
        label={t().groupsLabel}
        values={[...GROUPS, 'region'] as const}
        chosen={shown}
        onChoose={show}
        each={() => ({ class: 'palette-tab' })}
      >
        {(group) => t().groups[group]}
      </Segments>
      {GROUPS.map((group) => (
        <fieldset key={group} class={group === shown ? 'palette-group shown' : 'palette-group'}>
          <legend>{t().groups[group]}</legend>
          {swatchesIn(group).map((swatch) => (
            <SwatchChoice key={swatch.letter} swatch={swatch} />
          ))}
        </fieldset>
      ))}
      {tool === 'select' && <RegionActions />}
    </section>
  );
}
