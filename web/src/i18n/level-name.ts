import { texts } from '#texts/levels.ts';

/** A campaign level's, by its id. */
export const levelName = (id: string): string => (texts() as Record<string, string>)[id] ?? '';
