import { customLink, type GamePage } from '../browser/support/game-page.ts';
import {
  BIGGEST_MOVE,
  biggestBlast,
  bigMovesLevel,
  COMBO_MOVE,
  crowdedLevel,
  FIRST_MOVE,
  LARGE_NOVA_MOVE,
  longLevel,
  NOVA_MOVE,
  RING_MOVE,
  wildLevel,
  winInOne,
} from '../browser/support/levels.ts';

export interface Effect {
  hash: string;
  /** Runs with the page's clock stopped. */
  start(game: GamePage): Promise<unknown>;
  /** Between the strip's frames. */
  milliseconds: number;
}

const move = (level: object, cells: string, milliseconds: number): Effect => ({
  hash: customLink(level, 1),
  start: (game) => game.draw(cells),
  milliseconds,
});

const onBoard = (...board: string[]) => ({ ...crowdedLevel, goals: [crowdedLevel.goals[0]], board });

export const effects: Record<string, Effect> = {
  preview: {
    hash: customLink(crowdedLevel, 1),
    start: (game) => game.trace('a1-b1-c1-d2-d3-d4-c5'),
    milliseconds: 32,
  },
  pop: move(crowdedLevel, 'a1-b1-c1-d2-d3-d4-e4-e5', 96),
  rocket: move(crowdedLevel, 'c5', 64),
  bomb: move(crowdedLevel, 'e8', 80),
  flow: move(onBoard('gbygbyp', 'ypbypgb', 'bIIiIIy', 'grrrrrp', 'ybgpgby'), 'b4-c4-d4-e4-f4', 80),
  shuffle: move({ ...longLevel, board: ['ygbpy', 'bpygb', 'IIIII', 'gyrrr'] }, 'c4-d4-e4', 160),
  cascade: move(biggestBlast, BIGGEST_MOVE, 224),
  ring: move(bigMovesLevel, RING_MOVE, 112),
  combo: move(bigMovesLevel, COMBO_MOVE, 112),
  nova: move(bigMovesLevel, NOVA_MOVE, 112),
  'large-nova': move(bigMovesLevel, LARGE_NOVA_MOVE, 160),
  'current-and-throw': move(bigMovesLevel, 'g1-g2-f3', 208),
  finale: move({ ...crowdedLevel, moves: 8, goals: winInOne.goals }, FIRST_MOVE, 352),
  moss: move(wildLevel, FIRST_MOVE, 112),
  cage: move(wildLevel, 'c3-b4-c4-d4', 80),
  acorn: move(wildLevel, 'e11-f11-g11', 128),
  column: move(wildLevel, 'e8', 64),
  win: move(winInOne, FIRST_MOVE, 256),
  swipe: { hash: '#game=2048&seed=3', start: (game) => game.page.keyboard.press('ArrowLeft'), milliseconds: 32 },
};
