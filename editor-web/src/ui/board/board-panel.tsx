/** The board, with the tools and the palette that paint it. */
import type { JSX } from 'preact';
import { TOOL_KEYS } from '../../commands/keys.ts';
import { copyRegion, pasteRegion, selectAll } from '../../commands/region.ts';
import { inkIn } from '../../model/elements.ts';
import { library } from '../../model/library.ts';
import { selection } from '../../model/selection.ts';
import { GROUPS, type GroupName, groupOf, type Swatch, sameInk, swatchesIn } from '../../model/swatches.ts';
import { inkName, t } from '../../strings/index.ts';
import { TOOLS, type Tool, view } from '../../view.ts';
import { Button, Choice, classes, Icon, InkArt, Segments, tooltip } from '../controls/index.ts';
import { Board } from './board.tsx';

function Toolbar(): JSX.Element {
  const { tool } = view;
  const { isRiddle } = library.inspection;
  const face = (each: Tool) => ({
    shows: <Icon name={each} />,
    class: `segment tool-${each}`,
    label: t().tools[each],
    title: tooltip(t().tools[each], TOOL_KEYS[each]),
  });
  const switching = (key: 'mirror' | 'showFlow' | 'showHeat') =>
    ({
      label: t()[key],
      shows: 'roomy',
      look: 'quiet',
      pressed: view[key],
      onClick: () => view.toggle(key),
    }) as const;
  return (
    <div class="toolbar">
      <Segments
        label={t().toolsLabel}
        values={TOOLS}
        chosen={tool}
        each={face}
        onChoose={(tool) => view.set({ tool })}
      />
      <Button {...switching('mirror')} icon="mirror" shortcut="M" />
      <Button {...switching('showFlow')} icon="flow" shortcut="W" disabled={isRiddle} />
      <Button {...switching('showHeat')} icon="heat" shortcut="H" disabled={isRiddle} />
    </div>
  );
}

function swatchChoice(swatch: Swatch): JSX.Element {
  const { ink, tool } = view;
  const painted = inkIn(library.inspection.isRiddle, swatch);
  const key = swatch.shortcut && (
    <kbd translate={false}>
      {swatch.shortcut.startsWith('Shift') && <Icon name="shift" />}
      {swatch.shortcut.at(-1)}
    </kbd>
  );
  return (
    <Choice
      class="swatch"
      group="ink"
      shows={[<InkArt key="art" ink={painted} />, key]}
      label={inkName(painted)}
      title={tooltip(inkName(painted), swatch.shortcut)}
      checked={tool !== 'select' && sameInk(ink, swatch)}
      onChoose={() => view.chooseInk(swatch)}
    />
  );
}

function RegionActions(): JSX.Element {
  const { area, copied } = selection;
  const each = { shows: 'icon', class: 'swatch', disabled: !area } as const;
  const words = t().region;
  const paste = (): void => pasteRegion(copied);
  return (
    <fieldset class="palette-group shown">
      <legend>{t().groups.region}</legend>
      <Button {...each} label={words.copy} icon="copy" shortcut="Ctrl+C" onClick={() => copyRegion(false)} />
      <Button {...each} label={words.cut} icon="cut" shortcut="Ctrl+X" onClick={() => copyRegion(true)} />
      <Button {...each} label={words.paste} icon="paste" shortcut="Ctrl+V" disabled={!copied} onClick={paste} />
      <Button {...each} label={words.across} icon="flip" onClick={() => selection.flip('across')} />
      <Button {...each} label={words.down} icon="flip" turn="right" onClick={() => selection.flip('down')} />
      <Button {...each} label={words.all} icon="select-all" shortcut="Ctrl+A" disabled={false} onClick={selectAll} />
    </fieldset>
  );
}

/** What was last painted with in each group, for its tab to return to. */
const lastChosen = new Map<GroupName, Swatch>();

/** A roomy screen shows every group. A phone shows one, under a row of tabs. */
function Palette(): JSX.Element {
  const { ink, tool } = view;
  const tabs = [...GROUPS, 'region'] as const;
  const shown = tool === 'select' ? 'region' : groupOf(ink);
  const face = (tab: typeof shown) => ({ shows: t().groups[tab], class: 'palette-tab' });
  for (const swatch of swatchesIn(groupOf(ink))) if (sameInk(swatch, ink)) lastChosen.set(swatch.group, swatch);

  function show(tab: typeof shown): void {
    if (tab === 'region') view.set({ tool: 'select' });
    else view.chooseInk(lastChosen.get(tab) ?? swatchesIn(tab)[0] ?? ink);
  }

  return (
    <section class="palette" aria-label={t().palette}>
      <Segments class="palette-tabs" label={t().groupsLabel} values={tabs} chosen={shown} each={face} onChoose={show} />
      {GROUPS.map((group) => (
        <fieldset key={group} class={classes('palette-group', group === shown && 'shown')}>
          <legend>{t().groups[group]}</legend>
          {swatchesIn(group).map(swatchChoice)}
        </fieldset>
      ))}
      {tool === 'select' && <RegionActions />}
    </section>
  );
}

export const BoardPanel = (): JSX.Element => (
  <section class="board-panel" aria-labelledby="board-title">
    <h2 id="board-title" class="unseen">
      {t().panels.board}
    </h2>
    <Toolbar />
    <Palette />
    <Board />
  </section>
);
