import type { JSX } from 'preact';
import { t } from '../strings/index.ts';
import { Button } from './controls/button.tsx';
import { SignArt } from './controls/icon.tsx';

export function Splash({ failure, onRetry }: { failure?: string; onRetry?(): void }): JSX.Element {
  return (
    <main class={onRetry ? 'splash' : 'splash loading'}>
      <div class="splash-tokens">
        {[...'rgbyp'].map((sign) => (
          <SignArt key={sign} sign={sign} />
        ))}
      </div>
      <h1>{t().title}</h1>
      <p role="status">{onRetry ? t().loadFailed(failure ?? '') : t().loading}</p>
      {onRetry && <Button label={t().retry} icon="restart" look="primary" onClick={onRetry} />}
    </main>
  );
}
