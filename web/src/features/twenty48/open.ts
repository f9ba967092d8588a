import { type Destination, type Request, resumeOf } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { Twenty48Mode } from './twenty48-mode.ts';

export function open2048(request: Request, { seed }: { seed?: number }): Destination {
  const begin = () => new Twenty48Mode(request.shell, seed, resumeOf(request));
  return { screen: 'twenty48', path: [MENU_ROUTE, request.route], begin };
}
