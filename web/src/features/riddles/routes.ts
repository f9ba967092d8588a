import type { Route } from '../../kit/feature.ts';

export const BOOK_ROUTE = 'riddles';

/** A number in the book or a day, as it was written. With neither, today's. */
export const riddleRoute: Route<{ which?: string | number }> = {
  read(text) {
    const found = /^riddle(?:=([\w-]+)|(?![\w=]))/.exec(text);
    return found ? { which: found[1] } : undefined;
  },
  write: ({ which }) => (which === undefined ? 'riddle' : `riddle=${which}`),
};
