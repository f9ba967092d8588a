/** The map and the finale of a course. Each reads it afresh whenever it draws. */
import { campaign } from '../../campaign.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import type { Mode } from '../../kit/mode.ts';
import { page } from '../../kit/screens.tsx';
import { isWon } from '../chain/records.ts';
import { backdropOffer } from './backdrop.ts';
import { type Course, campaignCourse } from './course.ts';
import { FinalePage } from './finale.tsx';
import { MapPage } from './map.tsx';
import { FINALE_ROUTE } from './routes.ts';

export async function mapScreen(
  { shell }: Request,
  path: string[],
  read: () => Course,
  more?: Partial<Mode>,
): Promise<Destination> {
  const entries = await shell.loadDock();
  const { packId } = read();
  const dock = () => entries.map((Entry, index) => <Entry key={index} shell={shell} packId={packId} />);
  return page(
    path,
    () => (
      <MapPage read={read} audio={shell.audio}>
        {dock()}
      </MapPage>
    ),
    more,
  );
}

export const finaleScreen = ({ shell }: Request, path: string[], read: () => Course): Destination =>
  page(path, () => <FinalePage read={read} audio={shell.audio} />);

export const openCampaignMap = (request: Request): Promise<Destination> =>
  mapScreen(request, [MENU_ROUTE], campaignCourse, { offers: () => [backdropOffer()] });

export const openFinale = async (request: Request): Promise<Destination> =>
  isWon(campaign.at(-1)?.id ?? '')
    ? finaleScreen(request, [MENU_ROUTE, FINALE_ROUTE], campaignCourse)
    : openCampaignMap(request);
