import { texts } from '#texts/episodes.ts';

/** An episode's id is also the name of its theme. */
export const episodeName = (id: string): string => new Map(Object.entries(texts())).get(id) ?? id.replaceAll('-', ' ');
