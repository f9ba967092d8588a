import { validateLevel } from '../../engine/formats.ts';
import { type Destination, type Request, resumeOf } from '../../kit/feature.ts';
import type { Mode, Resume } from '../../kit/mode.ts';
import { loadPart } from '../../kit/parts.tsx';
import { showProblems } from '../../kit/problems.tsx';
import type { Shell } from '../../kit/shell.ts';
import { Slot } from '../games/slot.ts';
import { ChainMode } from './chain-mode.tsx';
import { isRiddle } from './elements.ts';
import type { Play } from './play.ts';
import { strings } from './strings.ts';

/** The slot and the result of a level that keeps its best. */
export async function keptAs({ shell, route }: Request, level: string): Promise<Pick<Play, 'slot' | 'result'>> {
  return { slot: await Slot.open(shell.engine, { game: 'chain', level }, route), result: level };
}

/** A riddle has a mode of its own, unless it is another's game that is to be watched. Rejects if that does not arrive. */
export async function modeOf(play: Play, level: string): Promise<new (...given: [Shell, Play, Resume?]) => Mode> {
  if (!isRiddle(JSON.parse(level)) || play.replay || play.challenge) return ChainMode;
  return (await loadPart(() => import('../riddles/riddle-mode.tsx'))).RiddleMode;
}

/** The screen of a level. `after` runs once it shows. */
export async function openLevel(
  request: Request,
  path: string[],
  play: Play,
  after?: () => void,
): Promise<Destination> {
  const { problems, level } = validateLevel(request.shell.engine, play.level);
  if (level === null) return { explain: () => showProblems(strings().cannotOpenLevel, problems) };
  const ChosenMode = await modeOf(play, level);
  const begin = (): Mode => {
    const mode = new ChosenMode(request.shell, play, resumeOf(request));
    after?.();
    return mode;
  };
  return { screen: 'chain', path, begin };
}
