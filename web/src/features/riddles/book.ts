/** levels/riddles/: the book, which comes with this part, and the riddles of the day, fetched a month at a time. */
import { texts } from '#texts/riddle-book.ts';
import type { LevelJson } from '../../engine/formats.ts';
import type { Day } from '../daily/days.ts';
import { publishedMonths } from '../daily/published.ts';

export type RiddleJson = LevelJson & { id: string };

interface PackJson {
  id: string;
  version: number;
  theme: string;
  levels: RiddleJson[];
}

export interface Chapter extends PackJson {
  /** Of its first riddle, from 1 and across the book. */
  firstNumber: number;
}

const packs = Object.values(
  import.meta.glob<PackJson>('../../../../levels/riddles/*.json', { import: 'default', eager: true }),
);

export const chapters: Chapter[] = packs.map((pack, index) => ({
  ...pack,
  firstNumber: 1 + packs.slice(0, index).flatMap(({ levels }) => levels).length,
}));

export const book = chapters.flatMap((chapter) => chapter.levels.map((level) => ({ chapter, level })));

/** A chapter's or a lesson's, in the player's language. Other riddles have none of their own. */
export const wordsOf = ({ id }: { id: string }): { name: string; tip: string } | undefined =>
  (texts() as Record<string, { name: string; tip: string }>)[id];

const months = publishedMonths<PackJson>(
  import.meta.glob<string>('../../../../levels/riddles/daily/*/*.json', {
    query: '?url&no-inline',
    import: 'default',
    eager: true,
  }),
);

/** Rejects if its month cannot be downloaded. */
export async function riddleOfDay(day: Day): Promise<RiddleJson> {
  const [{ version, levels }, index] = await months.fetch(day);
  return { version, ...(levels[index] as Omit<RiddleJson, 'version'>), id: day };
}
