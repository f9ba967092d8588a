import { hasErrors, validateLevel } from '../../engine/formats.ts';
import { type Destination, type Request, resumeOf } from '../../kit/feature.ts';
import type { Mode } from '../../kit/mode.ts';
import { showProblems } from '../../kit/problems.tsx';
import { Slot } from '../games/slot.ts';
import { ChainMode } from './chain-mode.tsx';
import type { Play } from './play.ts';
import { strings } from './strings.ts';

/** The slot and the result of a level that keeps its best. `deal` tells a fixed deal's game from its ordinary one. */
export async function keptAs(
  { shell, route }: Request,
  level: string,
  deal?: string,
): Promise<Pick<Play, 'slot' | 'result'>> {
  return { slot: await Slot.open(shell.engine, { game: 'chain', level, deal }, route), result: level };
}

/** The screen of a level. `after` runs once it shows. */
export function openLevel(request: Request, path: string[], play: Play, after?: () => void): Destination {
  const { problems } = validateLevel(request.shell.engine, play.level);
  if (hasErrors(problems)) return { explain: () => showProblems(strings().cannotOpenLevel, problems) };
  const begin = (): Mode => {
    const mode = new ChainMode(request.shell, play, resumeOf(request));
    after?.();
    return mode;
  };
  return { screen: 'chain', path, begin };
}
