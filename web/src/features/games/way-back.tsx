import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { texts } from '#texts/games.ts';
import { Button } from '../../kit/button.tsx';
import type { DockProps } from '../../kit/shell.ts';
import { useKind } from '../../kit/use-kind.ts';
import { ownGame } from '../../own-game.ts';
import { gameItem } from './item.tsx';
import { isChallenge, resume, showGames, waitingGames } from './list.tsx';
import { type Game, type GameKey, games, hiddenSince, IN_PLAY } from './records.ts';

/** It came by a link, so it has no stop on any map. */
function isOffTheMap([[{ game, level, deal }, shelf], { route }]: [GameKey, Game]): boolean {
  const isLinked = deal === undefined ? route?.startsWith('custom=') : level !== 'daily' && level !== 'endless';
  return game === 'chain' && shelf === IN_PLAY && isLinked === true;
}

/** The map's way back to games that came by a link. */
export function DockEntry({ shell: { engine }, packId }: DockProps): ComponentChildren {
  const [isLoaded, setLoaded] = useState(false);
  useKind(games);
  useKind(hiddenSince);
  useEffect(() => void games.load().then(() => setLoaded(true)), []);
  if (!isLoaded || packId !== ownGame?.id) return null;
  const since = hiddenSince.get(null) ?? -1;
  const [latest, ...others] = waitingGames().filter((entry) => isOffTheMap(entry) && entry[1].time > since);
  if (!latest) return null;
  const [key, game] = latest;
  const { backToChallenge, backToLevel, several, hide } = texts();
  return (
    <div class="way-back">
      {others.length > 0 ? (
        <Button look="plain" icon="play" label={several({ count: others.length + 1 })} run={() => showGames(engine)} />
      ) : (
        <Button
          look="plain"
          icon={isChallenge(game) ? 'trophy' : 'play'}
          label=""
          run={() => resume(engine, key, game)}
        >
          <span>
            <b>{isChallenge(game) ? backToChallenge : backToLevel}</b>{' '}
            <small dir="auto">{gameItem(key, game).title}</small>
          </span>
        </Button>
      )}
      <Button look="plain" icon="close" label="" aria-label={hide} run={() => hiddenSince.put(null, game.time)} />
    </div>
  );
}
