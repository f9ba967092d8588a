/** 2048's own texts. They are apart from i18n/ so that they load with the game that needs them. */
import type { Direction } from '../engine/twenty48.ts';
import { formatNumber, language } from '../i18n/language.ts';
import { pluralEn, pluralRu } from '../i18n/plural.ts';

const en = {
  undo: 'Undo',
  hint: 'Hint',
  bot: 'Bot',
  watchBot: 'Watch the bot',
  newGame: 'New game',
  directions: { left: 'Left', right: 'Right', up: 'Up', down: 'Down' } satisfies Record<Direction, string>,

  howToSwipe: 'Swipe to join equal tiles',
  howToPress: 'Join equal tiles with the arrows or WASD',
  goal: (tile: number): string => `Make the ${tile} tile`,
  nextGoal: (tile: number): string => `Next goal: ${tile}`,
  noHigherGoal: 'No tile is larger. Well played!',
  botPlays: 'The bot is playing. Move to take over',
  botHelped: 'The bot helped, so Best stays as it is',
  lastGameKept: 'Undo brings your last game back',

  boardLabel: '2048 board',
  keyboardHelp:
    'Arrows or WASD slide the tiles. Shift with an arrow reads the cells. U undoes, H hints, B lets the bot play, N starts a new game.',
  empty: 'empty',
  made: (tiles: number[]): string => `Made ${tiles.join(', ')}.`,
  tileAt: (tile: number, cell: string): string => `${tile} at ${cell}`,
  newTile: (tile: string): string => `New ${tile}.`,
  nothingMoves: 'Nothing moves that way.',
  undone: 'Undone.',
  nothingToUndo: 'Nothing to undo.',
  botStopped: 'The bot has stopped.',

  won: (tile: number): string => `You made ${tile}!`,
  botWon: (tile: number): string => `${tile} is made!`,
  wonWithNoMove: 'No move is left, but the win stands.',
  keepGoing: 'Keep going',
  lost: 'No moves left',
  reached: (tile: number, moves: number): string =>
    `Largest tile ${tile}, after ${formatNumber(moves)} ${pluralEn(moves, 'move')}.`,
};

const ru: typeof en = {
  undo: 'Отмена',
  hint: 'Совет',
  bot: 'Бот',
  watchBot: 'Пусть играет бот',
  newGame: 'Сначала',
  directions: { left: 'Влево', right: 'Вправо', up: 'Вверх', down: 'Вниз' },

  howToSwipe: 'Сдвигайте и соединяйте равные плитки',
  howToPress: 'Сдвигайте плитки стрелками или WASD',
  goal: (tile) => `Соберите плитку ${tile}`,
  nextGoal: (tile) => `Следующая цель: ${tile}`,
  noHigherGoal: 'Крупнее плиток не бывает. Браво!',
  botPlays: 'Играет бот. Ваш ход остановит его',
  botHelped: 'Помогал бот: в рекорд это не идёт',
  lastGameKept: '«Отмена» вернёт прошлую игру',

  boardLabel: 'Поле 2048',
  keyboardHelp:
    'Стрелки или WASD сдвигают плитки. Shift со стрелкой читает клетки. U отменяет ход, H даёт совет, B включает бота, N начинает новую игру.',
  empty: 'пусто',
  made: (tiles) => `Собрано: ${tiles.join(', ')}.`,
  tileAt: (tile, cell) => `${tile} на ${cell}`,
  newTile: (tile) => `Новая плитка: ${tile}.`,
  nothingMoves: 'В эту сторону хода нет.',
  undone: 'Ход отменён.',
  nothingToUndo: 'Отменять нечего.',
  botStopped: 'Бот остановлен.',

  won: (tile) => `Есть ${tile}!`,
  botWon: (tile) => `Собрано ${tile}!`,
  wonWithNoMove: 'Ходов больше нет, но победа ваша.',
  keepGoing: 'Играть дальше',
  lost: 'Ходов больше нет',
  reached: (tile, moves) => `Плитка ${tile} за ${formatNumber(moves)} ${pluralRu(moves, 'ход', 'хода', 'ходов')}.`,
};

export function words(): typeof en {
  return language() === 'ru' ? ru : en;
}
