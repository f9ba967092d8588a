import type { Action } from '../../kit/button.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { page } from '../../kit/screens.tsx';
import { backdropOffer } from './backdrop.ts';
import { type Course, campaignCourse, stopsOf } from './course.tsx';
import { FinalePage } from './finale.tsx';
import { MapPage } from './map.tsx';

/**
 * A course's finale, if that is asked for and its last level is won; else its map, where Settings has the `offer`. Each
 * reads the course afresh whenever it draws.
 */
export async function openCourse(
  { shell, route }: Request,
  read: () => Course,
  offer: () => Action,
): Promise<Destination> {
  const course = read();
  const toMap = [...new Set([MENU_ROUTE, course.mapRoute])];
  if (route === course.endRoute && stopsOf(course).at(-1)?.stars) {
    return page([...toMap, route], () => <FinalePage read={read} audio={shell.audio} />);
  }
  const dock = await shell.loadDock();
  return page(toMap, () => <MapPage read={read} shell={shell} dock={dock} />, { offers: () => [offer()] });
}

export const openCampaign = (request: Request): Promise<Destination> =>
  openCourse(request, campaignCourse, backdropOffer);
