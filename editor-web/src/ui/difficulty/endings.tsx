/** How the chosen bot's games end: why it loses, the stars that it earns, and its games to watch. */
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Assessment, type Summary, subjectOf } from '#game';
import { playedText } from '../../commands/levels.ts';
import { SERIES_SEED, type Series } from '../../jobs/series.ts';
import { useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import { setKey } from '../../model/edits.ts';
import { listOf, sameJson } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { tell } from '../../notices.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, classes, Icon, Star, SubjectArt, startPlaytest } from '../controls/index.ts';
import { TaskButton } from './studies.tsx';

const bar = (art: JSX.Element, name: ComponentChildren, share: number, hint?: string, isWorst?: boolean) => (
  <li class={classes('cause', isWorst && 'worst')} title={hint} style={{ '--share': share }}>
    {art}
    <span>
      {name}
      {isWorst && <small> {t().failsMost}</small>}
    </span>{' '}
    <b>{percent(share)}</b>
  </li>
);

export function Losses({ summary, assessment }: { summary?: Summary; assessment?: Assessment }): JSX.Element {
  if (!summary) return <h3>{t().measuring}</h3>;
  const { losses, goalFailures, nearMisses, stuck } = summary;
  const { fields } = library.inspection;
  const subjects = listOf(fields.goals).flatMap((goal) => subjectOf(goal)?.name ?? []);
  const worst = subjects.length > 1 ? goalFailures.indexOf(Math.max(...goalFailures)) : undefined;
  const goals = subjects.map((subject, index) => {
    const art = <SubjectArt subject={subject} level={fields} />;
    return bar(art, t().goals[subject], (goalFailures[index] ?? 0) / losses, t().goalUnmetHint, index === worst);
  });
  const idle = subjects.filter((_, index) => assessment?.idleGoals.includes(index));
  return (
    <>
      <h3>{t().lossesTitle({ count: losses })}</h3>
      {losses > 0 && (
        <ul class="causes">
          {goals}
          {bar(<Icon name="hint" />, t().nearMisses, nearMisses / losses, t().nearMissHint)}
          {stuck > 0 && bar(<Icon name="lock" />, t().stuck, stuck / losses, t().stuckHint)}
        </ul>
      )}
      {idle.map((subject) => (
        <p key={subject} class="caution">
          {t().idleGoal({ goal: t().goals[subject] })}
        </p>
      ))}
    </>
  );
}

export function Stars({ assessment }: { assessment?: Assessment }): JSX.Element {
  if (!assessment) return <p class="note">{t().measuring}</p>;
  const { starShares, fittedStars } = assessment;
  if (starShares.every((share) => share === 0)) return <p class="note">{t().noWins}</p>;
  const face = sameJson(library.inspection.fields.stars, fittedStars)
    ? { label: t().starsFit, icon: 'check', disabled: true }
    : { label: t().fitStars({ two: fittedStars[0], three: fittedStars[1] }) };
  return (
    <>
      <ul class="causes">
        {starShares.map((share, at) => bar(<Star />, t().winsWithStars({ stars: at + 1 }), share))}
      </ul>
      <p class="note">{t().starsAim}</p>
      <Button {...face} class="advice" onClick={() => library.edit(setKey('stars', fittedStars))} />
    </>
  );
}

function toggleOverlay(overlay: 'showHeat' | 'showEffects'): void {
  view.toggle(overlay);
  const isBoardInSight = (document.querySelector('.board')?.clientWidth ?? 0) > 0;
  if (view[overlay] && !isBoardInSight) view.set({ panel: 'board' });
}

export function BotActions({ series: { level, bot, tally } }: { series: Series }): JSX.Element {
  const { showHeat, showEffects } = view;
  const search = useTask(bot + level);
  const lossesWatched = useRef(0);

  async function watchWin(): Promise<void> {
    const played = playedText();
    const which = { level, bot, seed: SERIES_SEED, game: tally?.best?.game ?? 0 };
    const game = await workers.run('winningGame', which).catch(() => null);
    if (game) startPlaytest(played, { ...game, title: t().replayOf({ bot, moves: game.moves.length }) });
    else tell('error', t().replayFailed);
  }

  /** Another one each time. */
  async function watchLoss(): Promise<void> {
    const input = { level, bot, seed: ++lossesWatched.current };
    const game = await search.run((options) => workers.run('findLoss', input, options));
    if (game) startPlaytest(playedText(), { ...game, title: t().lossOf({ bot }) });
    if (game === null) tell('warning', t().noLossFound);
  }

  const hasLost = tally && tally.wins < tally.games;
  return (
    <div class="part bot-actions">
      <Button label={t().heatMap} icon="heat" pressed={showHeat} onClick={() => toggleOverlay('showHeat')} />
      <Button label={t().cellEffects} icon="grid" pressed={showEffects} onClick={() => toggleOverlay('showEffects')} />
      <Button label={t().watchWin} icon="play" disabled={!tally?.best} onClick={watchWin} />
      <TaskButton task={search} label={t().watchLoss} icon="play" disabled={!hasLost} onClick={watchLoss} />
    </div>
  );
}
