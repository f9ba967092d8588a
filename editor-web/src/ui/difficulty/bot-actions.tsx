import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { playedText } from '../../commands/levels.ts';
import { SERIES_SEED, type Series } from '../../jobs/series.ts';
import { useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import { notices } from '../../notices.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';
import { TaskButton } from './tune-controls.tsx';

const isBoardInSight = (): boolean => (document.querySelector('.board')?.clientWidth ?? 0) > 0;

function toggleOverlay(overlay: 'showHeat' | 'showEffects'): void {
  view.toggle(overlay);
  if (view.state[overlay] && !isBoardInSight()) view.set({ panel: 'board' });
}

export function BotActions({ series }: { series: Series }): JSX.Element {
  const { bot, tally } = series;
  const { showHeat, showEffects } = view.state;
  const search = useTask(bot + series.level);
  const lossesWatched = useRef(0);

  async function watchWin(): Promise<void> {
    const level = playedText();
    const which = { level: series.level, bot, seed: SERIES_SEED, game: tally?.best?.game ?? 0 };
    const game = await workers.run('winningGame', which).catch(() => null);
    if (game)
      view.set({ playtest: { level, watched: { ...game, title: t().replayOf({ bot, moves: game.moves.length }) } } });
    else notices.show({ kind: 'error', text: t().replayFailed });
  }

  /** Another one each time. */
  async function watchLoss(): Promise<void> {
    const input = { level: series.level, bot, seed: ++lossesWatched.current };
    const game = await search.run((options) => workers.run('findLoss', input, options));
    if (game) view.set({ playtest: { level: playedText(), watched: { ...game, title: t().lossOf({ bot }) } } });
    if (game === null) notices.show({ kind: 'warning', text: t().noLossFound });
  }

  return (
    <div class="part bot-actions">
      <Button label={t().heatMap} icon="heat" pressed={showHeat} onClick={() => toggleOverlay('showHeat')} />
      <Button label={t().cellEffects} icon="grid" pressed={showEffects} onClick={() => toggleOverlay('showEffects')} />
      <Button label={t().watchWin} icon="play" disabled={!tally?.best} onClick={watchWin} />
      <TaskButton
        task={search}
        label={t().watchLoss}
        icon="play"
        disabled={!tally || tally.wins === tally.games}
        onStart={watchLoss}
      />
    </div>
  );
}
