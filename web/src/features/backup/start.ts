import { ownGame } from '../../own-game.ts';
import { wasTold } from '../../store/device.ts';
import { openStore } from '../../store/store.ts';
import { COPIED, type Copy, oldKeys } from './old-keys.ts';

function thisCopy(): Copy {
  const name = document.querySelector<HTMLMetaElement>('meta[name="chainfall-storage"]')?.content;
  // The manifest lies in the site's root for the game and the editor alike.
  const manifest = document.querySelector<HTMLLinkElement>('link[rel=manifest]')?.href ?? location.href;
  return {
    name,
    folder: new URL('.', manifest).pathname,
    levels: ownGame?.levels.map(({ key }) => key),
  };
}

/**
 * Chainfall has one store on an origin, whatever its folder, unless its pages name another. Rejects if an earlier
 * release's records wait and the migration cannot be downloaded: starting without them would look like losing them.
 */
export async function openPageStore(): Promise<void> {
  const copy = thisCopy();
  await openStore(copy.name ? `chainfall#${copy.name}` : 'chainfall');
  if (oldKeys(copy).length === 0 || wasTold(COPIED)) return;
  const [{ migrate }] = await Promise.all([import('./migration.ts'), import('./all-kinds.ts')]);
  await migrate(copy);
}
