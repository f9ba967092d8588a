/** The bar above the panels, and the one below them. */
import type { JSX } from 'preact';
import { gradeOf, LANGUAGES, language } from '#game';
import { chooseLanguage } from '../commands/language.ts';
import { redo, togglePlaytest, undo } from '../commands/levels.ts';
import { exportLevel } from '../files/export.ts';
import { importFiles } from '../files/import.ts';
import { seriesOf } from '../jobs/series.ts';
import { library } from '../model/library.ts';
import { percent, t } from '../strings/index.ts';
import { opening, type Panel, view } from '../view.ts';
import { Button, FileButton, Icon, IconButton, Select, Sprite, tooltip } from './controls/index.ts';
import { useVerdict } from './riddle/riddle-panel.tsx';

const FILE_TYPES = '.json,.jsonc,.txt,application/json,text/plain';

/** For a control that chooses the editor's language. */
export const languageChoice = () => ({
  label: t().language,
  values: Object.keys(LANGUAGES),
  chosen: language(),
  onChoose: chooseLanguage,
});

export function Header(): JSX.Element {
  const { canUndo, canRedo } = library.history;
  const importHint = tooltip(t().importHint, 'Ctrl+O');
  return (
    <header class="header">
      <a class="brand" href="../" translate={false} title={t().toGame}>
        <Icon name="back" />
        <Sprite name="token-yellow" />
        Chainfall
      </a>
      <h1>{t().heading}</h1>
      <IconButton label={t().undo} icon="undo" shortcut="Ctrl+Z" disabled={!canUndo} onClick={undo} />
      <IconButton label={t().redo} icon="undo" turn="mirrored" shortcut="Ctrl+Y" disabled={!canRedo} onClick={redo} />
      <p class="saved">{library.isSaved && !library.isEmpty && [<Icon key="tick" name="check" />, t().saved]}</p>
      <FileButton
        label={t().import}
        class="shows-roomy"
        title={importHint}
        accept={FILE_TYPES}
        multiple
        onChoose={importFiles}
      />
      <Button label={t().export} icon="download" shows="roomy" shortcut="Ctrl+S" onClick={exportLevel} />
      <Button label={t().share} icon="share" shows="roomy" onClick={opening('share')} />
      <Button label={t().play} icon="play" shows="roomy" look="primary" shortcut="P" onClick={togglePlaytest}>
        <kbd>P</kbd>
      </Button>
      <div class="language" translate={false}>
        <Select {...languageChoice()} each={(tag) => LANGUAGES[tag] ?? tag} />
      </div>
      <IconButton label={t().help} icon="help" shortcut="?" onClick={opening('help')} />
    </header>
  );
}

function ProblemsBadge(): JSX.Element | false {
  const { problems, playable } = library.inspection;
  return problems.length > 0 && <span class={`badge ${playable ? 'warning' : 'error'}`}>{problems.length}</span>;
}

function DifficultyBadge(): JSX.Element | false {
  // It only reads what the panel's search, or its bots, have found.
  const shortest = useVerdict({ isStopped: true })?.found?.shortest;
  const winRate = seriesOf(library.inspection, 'skilled')?.winRate;
  if (shortest) return <span class="badge riddle">{shortest}</span>;
  return winRate !== undefined && <span class={`badge ${gradeOf(winRate)}`}>{percent(winRate)}</span>;
}

function Tab({ panel, icon, badge }: { panel: Panel; icon: string; badge?: JSX.Element }): JSX.Element {
  const isCurrent = panel === view.panel || undefined;
  return (
    <button type="button" class={`tab tab-${panel}`} aria-current={isCurrent} onClick={() => view.set({ panel })}>
      <Icon name={icon} />
      <span>{t().panels[panel]}</span> {badge}
    </button>
  );
}

/** On a screen too small for every panel. Its badges keep the problems and the win rate in sight while painting. */
export const PanelTabs = (): JSX.Element => (
  <nav class="tabs" aria-label={t().panelsLabel}>
    <Tab panel="levels" icon="list" />
    <Tab panel="board" icon="grid" />
    <Tab panel="setup" icon="sliders" />
    <Tab panel="problems" icon="warning" badge={<ProblemsBadge />} />
    <Tab panel="difficulty" icon="robot" badge={<DifficultyBadge />} />
  </nav>
);
