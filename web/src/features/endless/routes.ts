import type { Route } from '../../kit/feature.ts';

/** With no number, the level that is due. */
export const endlessRoute: Route<{ number?: number }> = {
  read(text) {
    const found = /^endless(?:=(\d+))?$/.exec(text);
    return found ? { number: Number(found[1]) || undefined } : undefined;
  },
  write: ({ number }) => (number ? `endless=${number}` : 'endless'),
};
