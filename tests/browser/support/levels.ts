/** Fully placed levels, so that a test knows its first move whatever the seed. */

const BOARD = ['rrrgb', 'gbyby', 'ygbyg', 'bbbgy', 'gygyb'];

export const FIRST_MOVE = 'a1-b1-c1';
/** Still there after the first move. */
export const SECOND_MOVE = 'a4-b4-c4';

export const longLevel = { name: 'Long', moves: 20, goals: [{ type: 'score', target: 90000 }], board: BOARD };

export const winInOne = { ...longLevel, name: 'Easy', moves: 5, goals: [{ type: 'collect', color: 'red', count: 3 }] };

export const loseInOne = {
  ...longLevel,
  name: 'Hopeless',
  moves: 1,
  goals: [
    { type: 'collect', color: 'red', count: 3 },
    { type: 'collect', color: 'blue', count: 7 },
    { type: 'score', target: 500 },
  ],
};

/** The largest board, with every element and four goals. */
export const crowdedLevel = {
  name: { en: 'The crowded crossing', ru: 'Тесная переправа' },
  moves: 24,
  goals: [
    { type: 'collect', color: 'red', count: 40 },
    { type: 'clear', obstacle: 'stone' },
    { type: 'clear', obstacle: 'ice' },
    { type: 'score', target: 14000 },
  ],
  board: [
    'rrrgbyp',
    'gbyrpgb',
    'ypIrIpy',
    'bgprrgb',
    'ys-yrsg',
    'gbpgrpy',
    'yiIbIig',
    'bpgy*bp',
    'gSypgSy',
    '#bgpyb#',
    'ygb#pgy',
  ],
};

export const BIGGEST_MOVE = 'd6-e7';

/** Its move fires a large nova and a large bomb. Like a tap on d6, it sets off a bonus in every third cell of the largest board. */
export const biggestBlast = {
  version: 3,
  combos: true,
  name: 'Fireworks',
  moves: 200,
  goals: [
    { type: 'collect', color: 'red', count: 9999 },
    { type: 'collect', color: 'blue', count: 9999 },
    { type: 'collect', color: 'yellow', count: 9999 },
    { type: 'score', target: 9999999 },
  ],
  colors: ['red', 'blue', 'yellow'],
  board: [
    '*.-.-.*',
    '..S.I..',
    '-*.*.*-',
    '.i...s.',
    '*.-.-.*',
    '.S.*.I.',
    '*.-.o.*',
    '.s...i.',
    '-*.*.*-',
    '..I.S..',
    '*.-.-.*',
  ],
};

export const RING_MOVE = 'b2-c3-b4-a3';
export const COMBO_MOVE = 'b5-c5';
export const NOVA_MOVE = 'e6-f6-g7';
export const LARGE_NOVA_MOVE = 'b8-c8';

/** The largest board, with all of format 3. The foe throws after the first move. */
export const bigMovesLevel = {
  version: 3,
  name: { en: 'The thaw', ru: 'Оттепель' },
  moves: 24,
  combos: true,
  earns: { rocket: 5, bomb: 8, nova: 'ring' },
  foe: { health: 240, throws: 'ice', count: 4, every: 1 },
  goals: [{ type: 'defeat' }, { type: 'clear', obstacle: 'moss', count: 4 }],
  board: [
    'gbygbyg',
    'brbgypg',
    'rgrypgy',
    'brygbyb',
    'y*-ybrp',
    'gpygoby',
    'pgrbyrb',
    'yo*bgyp',
    'bgypygr',
    'rbgyrpb',
    'ypgrbgy',
  ],
  ground: [
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    '>>>>>>>',
    '.......',
    'mMm.mMm',
  ],
};

/** The largest board, with the elements of format 2. `a1-b1-c1` scrapes moss and lets the bramble spread. */
export const wildLevel = {
  version: 2,
  name: { en: 'The wild wood', ru: 'Дикий лес' },
  moves: 24,
  earns: { rocket: 5, column: 6, bomb: 8, prism: 10 },
  goals: [
    { type: 'clear', obstacle: 'moss' },
    { type: 'clear', obstacle: 'cage' },
    { type: 'clear', obstacle: 'bramble' },
    { type: 'deliver' },
  ],
  board: [
    'rrrgbyp',
    'gbyrpgb',
    'ypgbrpy',
    'bg+yrgb',
    'yrgybrg',
    'gbpxxpy',
    'ygrbygr',
    'bpgy|bp',
    'gbypgry',
    'pbgpyba',
    'ygbrggg',
  ],
  ground: [
    'mMm....',
    '.......',
    '..c.c..',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    'mm...MM',
    '.......',
    '.......',
  ],
};
