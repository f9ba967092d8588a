import type { LevelJson } from '../../engine/formats.ts';
import { rewardsOf, specialNamed } from './elements.ts';
import type { Lesson } from './lessons.ts';
import { strings } from './strings.ts';

/** A line of advice under the board. */
export interface Tip {
  text: string;
  sprite?: string;
  /** The words of the level's author, which may be too long for the line. */
  isAuthors?: boolean;
}

export function lessonTip(lesson: Lesson, level: LevelJson): Tip {
  const words = strings().tips[lesson];
  const tokens = rewardsOf(level).find(({ name }) => name === lesson)?.tokens;
  return {
    text: typeof words === 'string' ? words : words({ tokens: tokens ?? 0 }),
    sprite: specialNamed(lesson)?.name,
  };
}
