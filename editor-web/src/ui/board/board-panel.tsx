import type { JSX } from 'preact';
import { TOOL_KEYS } from '../../commands/keys.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { TOOLS, view } from '../../view.ts';
import { Button, Icon, Segments, tooltip } from '../controls/index.ts';
import { Board } from './board.tsx';
import { Palette } from './palette.tsx';

const SWITCHES = [
  { key: 'mirror', icon: 'mirror', shortcut: 'M' },
  { key: 'showFlow', icon: 'flow', shortcut: 'W' },
  { key: 'showHeat', icon: 'heat', shortcut: 'H' },
] as const;

function Toolbar(): JSX.Element {
  return (
    <div class="toolbar">
      <Segments
        label={t().toolsLabel}
        values={TOOLS}
        chosen={view.state.tool}
        onChoose={(tool) => view.set({ tool })}
        each={(tool) => ({
          class: `segment tool-${tool}`,
          label: t().tools[tool],
          title: tooltip(t().tools[tool], TOOL_KEYS[tool]),
        })}
      >
        {(tool) => <Icon name={tool} />}
      </Segments>
      {SWITCHES.map(({ key, icon, shortcut }) => (
        <Button
          key={key}
          label={t()[key]}
          icon={icon}
          shows="roomy"
          look="quiet"
          shortcut={shortcut}
          pressed={view.state[key]}
          disabled={key !== 'mirror' && library.inspection.isRiddle}
          onClick={() => view.toggle(key)}
        />
      ))}
    </div>
  );
}

export function BoardPanel(): JSX.Element {
  return (
    <section class="board-panel" aria-labelledby="board-title">
      <h2 id="board-title" class="unseen">
        {t().panels.board}
      </h2>
      <Toolbar />
      <Palette />
      <Board />
    </section>
  );
}
