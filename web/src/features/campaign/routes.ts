import { isLinkTo, type Route } from '../../kit/feature.ts';

export const FINALE_ROUTE = 'finale';

/** By its id or its number. A link that fixes the deal belongs to features/links. */
export const levelRoute: Route<{ id: string }> = {
  read: (_, link) => (isLinkTo('level', link) && link.seed === null ? { id: link.campaignId ?? '' } : undefined),
  write: ({ id }) => `level=${encodeURIComponent(id)}`,
};
