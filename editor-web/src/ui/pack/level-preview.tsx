/** A level that the designer is offered, and has not taken yet. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Goal, subjectOf } from '#game';
import { inspect } from '../../model/draft.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, Sprite, SubjectArt } from '../controls/index.ts';
import { Thumbnail } from './thumbnail.tsx';

interface Offered {
  moves: number;
  goals: (Goal & { count?: number; target?: number })[];
  foe?: { health: number; throws: string };
}

/** `figure` is its win rate, or a riddle's grade. */
export function LevelPreview({ level, figure, size }: { level: string; figure: string; size: number }): JSX.Element {
  const { grid } = useMemo(() => inspect({ text: level }), [level]);
  const { moves, goals, foe }: Offered = JSON.parse(level);
  return (
    <>
      <Thumbnail grid={grid} size={size} />
      <span class="preview-goals">
        {goals.map((goal) => {
          const { name } = subjectOf(goal);
          const opponent = name === 'foe' ? foe : undefined;
          return (
            <span key={name} title={t().goals[name]}>
              <span role="img" aria-label={t().goals[name]}>
                {opponent ? <Sprite name={`foe-${opponent.throws}`} /> : <SubjectArt subject={name} />}
              </span>
              {goal.count ?? goal.target ?? opponent?.health}
            </span>
          );
        })}
      </span>
      <small class="preview-figures">
        {t().moveCount({ count: moves })} · {figure}
      </small>
    </>
  );
}

export const PlayButton = ({ level, onPlay }: { level: string; onPlay?(): void }): JSX.Element => (
  <Button
    label={t().play}
    icon="play"
    class="preview-play"
    onClick={() => {
      onPlay?.();
      view.set({ playtest: { level } });
    }}
  />
);
