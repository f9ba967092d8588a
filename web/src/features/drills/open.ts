import { texts } from '#texts/drills.ts';
import { summarizeSave } from '../../engine/formats.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { refusal } from '../../kit/screens.tsx';
import { JOURNAL_ROUTE } from '../journal/routes.ts';
import { nextSitting } from './collection.ts';
import { DrillMode, type Task } from './drill-mode.tsx';
import { drills } from './records.ts';

export async function openDrills({ shell, route }: Request, asked: string[]): Promise<Destination> {
  await drills.load();
  const [first, ...rest] = (asked.length > 0 ? asked : nextSitting()).flatMap((key): Task | [] => {
    const drill = drills.get(key);
    return drill && summarizeSave(shell.engine, drill.save) ? { key, drill } : [];
  });
  if (!first) return refusal(texts().noneTitle, texts().none);
  const below = asked.length > 0 ? [MENU_ROUTE] : [MENU_ROUTE, JOURNAL_ROUTE];
  const finish = (): unknown => goTo(below.at(-1) ?? MENU_ROUTE);
  return { screen: 'chain', path: [...below, route], begin: () => new DrillMode(shell, [first, ...rest], finish) };
}
