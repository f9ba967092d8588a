import type { LevelJson } from '../../engine/formats.ts';
import { say } from '../../i18n/message.ts';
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

export function lessonSprite(lesson: Lesson, level?: LevelJson): string | undefined {
  const pictures: Partial<Record<Lesson, string>> = {
    foe: `foe-${level?.foe?.throws ?? 'stone'}`,
    parry: 'mark',
    combo: 'combo',
    ring: 'ring',
    sweep: 'jewels',
  };
  return pictures[lesson] ?? specialNamed(lesson)?.name;
}

export function lessonTip(lesson: Lesson, level: LevelJson): Tip {
  const tokens = rewardsOf(level).find(({ name }) => name === lesson)?.tokens;
  const text = say(strings().tips[lesson], { tokens: typeof tokens === 'number' ? tokens : 0 });
  return { text, sprite: lessonSprite(lesson, level) };
}
