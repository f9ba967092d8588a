import type { Route } from '../../kit/feature.ts';

/** A kept pack's map, one of its levels by its number from 1, or its end. */
export interface PackPlace {
  id: string;
  place?: number | 'end';
}

export const packRoute: Route<PackPlace> = {
  read(text) {
    const [, id, place] = /^kept=([\w-]+)(?:\/([1-9]\d*|end))?$/.exec(text) ?? [];
    if (id === undefined) return undefined;
    return { id, place: place === undefined || place === 'end' ? place : Number(place) };
  },
  write: ({ id, place }) => `kept=${id}${place ? `/${place}` : ''}`,
};
