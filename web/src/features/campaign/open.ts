/** The map and the finale, of the campaign or of a pack. */
import { campaign } from '../../campaign.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import type { KeptPack } from '../../storage/packs.ts';
import { isWon } from '../chain/records.ts';
import { Dock } from './dock.tsx';
import { FinaleMode } from './finale.ts';
import { MapMode } from './map-mode.ts';
import { FINALE_ROUTE } from './routes.ts';

export async function mapScreen({ shell }: Request, path: string[], pack?: KeptPack): Promise<Destination> {
  const entries = await shell.loadDock();
  return { screen: 'menu', path, begin: () => new MapMode(new Dock(shell, entries, pack), pack) };
}

export function finaleScreen({ shell }: Request, path: string[], pack?: KeptPack): Destination {
  return { screen: 'menu', path, begin: () => new FinaleMode(shell, pack) };
}

export const openCampaignMap = (request: Request): Promise<Destination> => mapScreen(request, [MENU_ROUTE]);

export const openFinale = async (request: Request): Promise<Destination> =>
  isWon(campaign.at(-1)?.id ?? '') ? finaleScreen(request, [MENU_ROUTE, FINALE_ROUTE]) : openCampaignMap(request);
