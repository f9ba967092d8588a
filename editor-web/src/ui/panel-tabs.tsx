import type { JSX } from 'preact';
import { gradeOf } from '#game';
import { seriesOf } from '../jobs/series.ts';
import { workers } from '../jobs/workers.ts';
import type { Inspection } from '../model/draft.ts';
import { useChanges } from '../observable.ts';
import { percent, t } from '../strings/index.ts';
import { type Panel, view } from '../view.ts';
import { Icon } from './controls/index.ts';
import { useVerdict } from './riddle/use-verdict.ts';

const ICONS: Record<Panel, string> = {
  levels: 'list',
  board: 'grid',
  setup: 'sliders',
  problems: 'warning',
  difficulty: 'robot',
};

/** On a screen too small for every panel. Its badges keep the problems and the win rate in sight while painting. */
export function PanelTabs({ inspection }: { inspection: Inspection }): JSX.Element {
  const { problems, playable } = inspection;
  const winRate = seriesOf(inspection, 'skilled')?.winRate;
  useChanges(workers);
  // It only reads what the panel's search has found.
  const shortest = useVerdict(inspection, undefined, true)?.found?.shortest;
  const badges: Partial<Record<Panel, JSX.Element | false>> = {
    problems: problems.length > 0 && <span class={`badge ${playable ? 'warning' : 'error'}`}>{problems.length}</span>,
    difficulty: shortest ? (
      <span class="badge riddle">{shortest}</span>
    ) : (
      winRate !== undefined && <span class={`badge ${gradeOf(winRate)}`}>{percent(winRate)}</span>
    ),
  };
  return (
    <nav class="tabs" aria-label={t().panelsLabel}>
      {(Object.keys(ICONS) as Panel[]).map((panel) => (
        <button
          key={panel}
          type="button"
          class={`tab tab-${panel}`}
          aria-current={panel === view.state.panel || undefined}
          onClick={() => view.set({ panel })}
        >
          <Icon name={ICONS[panel]} />
          <span>{t().panels[panel]}</span> {badges[panel]}
        </button>
      ))}
    </nav>
  );
}
