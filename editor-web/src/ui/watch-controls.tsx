import type { JSX } from 'preact';
import type { ReplayStatus, ToPlayer } from '#game';
import { t } from '../strings/index.ts';
import { Button } from './controls/index.ts';

interface WatchControlsProps {
  status: ReplayStatus;
  send(message: ToPlayer): void;
  onRewind(): void;
}

export function WatchControls({ status: { played, total, paused }, send, onRewind }: WatchControlsProps): JSX.Element {
  const isOver = played >= total;
  return (
    <div class="watch-controls">
      <output aria-live={paused ? 'polite' : 'off'}>{t().moveOf({ played, total })}</output>
      <Button label={t().rewind} icon="restart" shows="icon" onClick={onRewind} />
      <Button
        label={paused ? t().resume : t().pause}
        icon={paused ? 'play' : 'pause'}
        shows="icon"
        disabled={isOver}
        onClick={() => send({ type: 'pause', paused: !paused })}
      />
      <Button label={t().step} icon="step" shows="icon" disabled={isOver} onClick={() => send({ type: 'step' })} />
    </div>
  );
}
