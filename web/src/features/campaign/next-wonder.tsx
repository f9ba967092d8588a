/** The win dialog's line about the wonder that this win woke, or else the next one. */
import './next-wonder.css';
import type { JSX } from 'preact';
import { texts } from '#texts/world.ts';
import type { CampaignLevel } from '../../campaign.ts';
import { sceneryOf } from '../../kit/scenery.ts';
import { awakeningOf } from './awakening.ts';
import { WonderPicture, wonderName } from './wonder.tsx';
import { WONDERS } from './wonders.ts';

/** `stars` are the level's from before the win. An episode that was all awake then has nothing to tell. */
export function nextWonder({ id, episodeId }: CampaignLevel, stars: number): JSX.Element | undefined {
  const now = awakeningOf(episodeId);
  const isWoken = now.awake > awakeningOf(episodeId, { id, stars }).awake;
  const row = isWoken ? now.awake - 1 : now.awake;
  const scenery = sceneryOf(episodeId);
  const [wonder, need] = [WONDERS[scenery][row], now.needs[row]];
  if (!wonder || !need) return undefined;
  const { woke, next, toGo, onMap, backdropWon } = texts();
  const from = now.needs[row - 1] ?? 0;
  return (
    <div
      id="next-wonder"
      class={isWoken ? 'woken' : undefined}
      style={{ '--share': (now.stars - from) / (need - from) }}
    >
      <WonderPicture scenery={scenery} wonder={wonder} row={row} state={isWoken ? 'waking' : 'asleep'} isMoving />
      <div>
        <small>{isWoken ? woke : next}</small> <strong>{wonderName(wonder)}</strong>{' '}
        <span>{isWoken ? (now.toGo === 0 ? backdropWon : onMap) : toGo({ count: need - now.stars })}</span>
      </div>
    </div>
  );
}
