import { type Destination, type Request, resumeOf } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { Slot } from '../games/slot.ts';
import { twenty48Route } from './routes.ts';
import { Twenty48Mode } from './twenty48-mode.ts';

/** A link that fixes the deal has a place of its own, and leaves the ordinary game alone. */
export async function open2048(request: Request, { seed }: { seed?: number }): Promise<Destination> {
  const { shell, route } = request;
  const slot = await Slot.open(shell.engine, { game: '2048', deal: seed?.toString() }, twenty48Route.write({ seed }));
  return {
    screen: 'twenty48',
    path: [MENU_ROUTE, route],
    begin: () => new Twenty48Mode(shell, slot, resumeOf(request)),
  };
}
