import type { JSX } from 'preact';
import { PALETTE, TOOL_KEYS } from '../../commands/input.ts';
import type { Reading } from '../../model/draft.ts';
import { t } from '../../strings/index.ts';
import { TOOLS, view } from '../../view.ts';
import { Button, tooltip } from '../controls/button.tsx';
import { Choice } from '../controls/choice.tsx';
import { Icon, SignArt } from '../controls/icon.tsx';
import { Board } from './board.tsx';

const SWITCHES = [
  { key: 'mirror', icon: 'mirror', shortcut: 'M' },
  { key: 'showFlow', icon: 'flow', shortcut: 'W' },
  { key: 'showHeat', icon: 'heat', shortcut: 'H' },
] as const;

function Toolbar(): JSX.Element {
  return (
    <div class="toolbar">
      <div class="segments" role="radiogroup" aria-label={t().toolsLabel}>
        {TOOLS.map((tool) => (
          <Choice
            key={tool}
            class="segment"
            group="tool"
            label={t().tools[tool]}
            title={tooltip(t().tools[tool], TOOL_KEYS[tool])}
            checked={view.state.tool === tool}
            onChoose={() => view.set({ tool })}
          >
            <Icon name={tool} />
          </Choice>
        ))}
      </div>
      {SWITCHES.map(({ key, icon, shortcut }) => (
        <Button
          key={key}
          label={t()[key]}
          icon={icon}
          shows="roomy"
          look="quiet"
          shortcut={shortcut}
          pressed={view.state[key]}
          onClick={() => view.toggle(key)}
        />
      ))}
    </div>
  );
}

function Palette(): JSX.Element {
  return (
    <div class="palette" role="radiogroup" aria-label={t().palette}>
      {PALETTE.map(({ sign, digit, shift }) => (
        <Choice
          key={sign}
          class="swatch"
          group="sign"
          label={t().signs[sign]}
          title={tooltip(t().signs[sign] ?? '', `${shift ? 'Shift+' : ''}${digit}`)}
          checked={view.state.sign === sign}
          onChoose={() => view.chooseSign(sign)}
        >
          <SignArt sign={sign} />
          <kbd>
            {shift && <Icon name="shift" />}
            {digit}
          </kbd>
        </Choice>
      ))}
      <p class="palette-name" aria-hidden="true">
        {view.state.tool === 'erase' ? t().tools.erase : t().signs[view.state.sign]}
      </p>
    </div>
  );
}

export function BoardPanel({ reading }: { reading: Reading }): JSX.Element {
  return (
    <section class="board-panel" aria-labelledby="board-title">
      <h2 id="board-title" class="unseen">
        {t().panels.board}
      </h2>
      <Toolbar />
      <Palette />
      <Board reading={reading} />
    </section>
  );
}
