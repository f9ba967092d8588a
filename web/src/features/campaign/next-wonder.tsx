/** The win dialog's line about the wonder that this win woke, or else the next one. */
import './next-wonder.css';
import type { JSX } from 'preact';
import { texts } from '#texts/world.ts';
import { sceneryOf } from '../../kit/scenery.ts';
import { awakeningOf } from './awakening.ts';
import { WonderPicture, wonderName } from './wonder.tsx';
import { WONDERS } from './wonders.ts';

/** `gained` are the stars that the win added. An episode that was all awake before has nothing to tell. */
export function nextWonder(episodeId: string, gained: number): JSX.Element | undefined {
  const now = awakeningOf(episodeId);
  const isWoken = (now.needs[now.awake - 1] ?? 0) > now.stars - gained;
  const row = isWoken ? now.awake - 1 : now.awake;
  const scenery = sceneryOf(episodeId);
  const [wonder, need] = [WONDERS[scenery][row], now.needs[row]];
  if (!wonder || !need) return undefined;
  const { woke, next, toGo, onMap, backdropWon } = texts();
  const from = now.needs[row - 1] ?? 0;
  const share = (now.stars - from) / (need - from);
  return (
    <div id="next-wonder" class={isWoken ? 'woken' : undefined} style={{ '--share': share }}>
      <WonderPicture scenery={scenery} wonder={wonder} row={row} state={isWoken ? 'waking' : 'asleep'} isMoving />
      <div>
        <small>{isWoken ? woke : next}</small> <strong>{wonderName(wonder)}</strong>{' '}
        <span>{isWoken ? (now.toGo === 0 ? backdropWon : onMap) : toGo({ count: need - now.stars })}</span>
      </div>
    </div>
  );
}
