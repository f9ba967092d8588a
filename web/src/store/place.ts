import * as v from 'valibot';
import { recordKind } from './kind.ts';

/** Where each page was left: the game's route, and the id of the editor's open level. */
export const places = recordKind({ name: 'place', key: v.picklist(['game', 'editor']), schema: v.string() });

export const lastRoute = (): string | undefined => places.get('game');

export function rememberRoute(route: string): void {
  if (route !== lastRoute()) void places.put('game', route);
}
