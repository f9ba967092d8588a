import type { Route } from '../../kit/feature.ts';

export const JOURNAL_ROUTE = 'journal';
export const ALBUM_ROUTE = 'album';
export const FOES_ROUTE = 'foes';
export const FEATS_ROUTE = 'feats';

/** One of the two best moves, played again. */
export const momentRoute: Route<'longest' | 'biggest'> = {
  read: (text) => (['longest', 'biggest'] as const).find((measure) => text === momentRoute.write(measure)),
  write: (measure) => `${JOURNAL_ROUTE}=${measure}`,
};
