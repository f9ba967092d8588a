import { useEffect, useState } from 'preact/hooks';
import { useKind } from '../../kit/use-kind.ts';
import { type Day, localDay } from './days.ts';
import { dailies } from './records.ts';

const LOOK_FOR_MIDNIGHT_MILLISECONDS = 20_000;

/** Draws the component again at midnight, and when a result changes. */
export function useToday(): Day {
  const [, setDay] = useState(localDay);
  useKind(dailies);
  useEffect(() => {
    const timer = setInterval(() => setDay(localDay()), LOOK_FOR_MIDNIGHT_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return localDay();
}
