import type { Route } from '../../kit/feature.ts';
import type { Place } from './records.ts';

/** A game of Chain that nothing else leads to. It is played on the level that its save carries. */
export const savedRoute: Route<Place> = {
  read(text) {
    const values = new URLSearchParams(text);
    const level = values.get('saved');
    return level === null ? undefined : { game: 'chain', level, deal: values.get('deal') ?? undefined };
  },
  write: ({ level = '', deal }) => `${new URLSearchParams({ saved: level, ...(deal !== undefined && { deal }) })}`,
};
