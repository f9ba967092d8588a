import './drills.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { texts } from '#texts/drills.ts';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import { useKind } from '../../kit/use-kind.ts';
import { drills } from './records.ts';
import { drillsRoute } from './routes.ts';

/** The way to the drills, for the journal. Nothing while there are none. */
export function DrillsOffer(): JSX.Element | null {
  const [isLoaded, setLoaded] = useState(false);
  useKind(drills);
  useEffect(() => void drills.load().then(() => setLoaded(true)), []);
  const all = isLoaded ? drills.entries() : [];
  if (all.length === 0) return null;
  const solved = all.filter(([, { isSolved }]) => isSolved).length;
  return (
    <div class="drills-offer">
      <Button
        id="open-drills"
        look="button small"
        icon="hint"
        label={texts().title}
        run={() => goTo(drillsRoute.write([]))}
      />
      <p>{texts().waiting({ solved, count: all.length })}</p>
    </div>
  );
}
