import type { Ground, Sign, Subject } from '../../src/engine/tables.ts';
import type { Lesson } from '../../src/features/chain/lessons.ts';
import { counted, plural } from './grammar.ts';

// These lists are typed by the engine's tables: a new sign, ground or goal does not compile until it is in them.

const things: Record<Subject, [one: string, other: string]> = {
  red: ['red heart', 'red hearts'],
  green: ['green clover', 'green clovers'],
  blue: ['blue drop', 'blue drops'],
  yellow: ['yellow star', 'yellow stars'],
  pink: ['pink blossom', 'pink blossoms'],
  stone: ['stone', 'stones'],
  ice: ['ice block', 'ice blocks'],
  score: ['point', 'points'],
  moss: ['patch of moss', 'patches of moss'],
  cage: ['cage', 'cages'],
  bramble: ['bramble', 'brambles'],
  acorn: ['acorn', 'acorns'],
};

const signs: Record<Sign, string> = {
  r: things.red[0],
  g: things.green[0],
  b: things.blue[0],
  y: things.yellow[0],
  p: things.pink[0],
  '-': 'rocket',
  '*': 'bomb',
  '|': 'column rocket',
  '+': 'prism',
  s: 'stone',
  S: 'armoured stone',
  i: 'ice',
  I: 'thick ice',
  a: 'acorn',
  x: 'bramble',
  '#': 'no cell',
  _: 'empty',
  '.': 'any colour',
};

const grounds: Record<Exclude<Ground, '.'>, string> = { m: 'on moss', M: 'on thick moss', c: 'in a cage' };

/** A reward's tip is given the tokens that earn it, if any do in this level. Three short lines fit a small phone. */
const tips: Record<Lesson, string | ((tokens?: number) => string)> = {
  chain: 'Draw through three or more of one colour.',
  diagonal: 'Chains can go diagonally, too.',
  score: 'Longer chains score much more.',
  rocket: (tokens) => `${tokens ? `Link ${tokens} for a rocket. Tap it` : 'Tap a rocket'} to clear its row.`,
  bomb: (tokens) => `${tokens ? `Link ${tokens} for a bomb. Tap it` : 'Tap a bomb'} for a big blast.`,
  column: (tokens) => `${tokens ? `Link ${tokens} for this rocket. Tap it` : 'Tap this rocket'} to clear its column.`,
  prism: (tokens) =>
    `${tokens ? `Link ${tokens} for a prism. Draw through it` : 'Draw through a prism'} to change colour.`,
  'stone-1': 'Link right beside a stone to break it.',
  'stone-2': 'Armoured stones take two hits.',
  'ice-1': 'Ice never falls. Link beside it to break it.',
  'ice-2': 'Thick ice takes two hits.',
  acorn: 'Clear the way under an acorn, down to an exit.',
  bramble: 'Link beside a bramble every move, or it spreads.',
  'moss-1': 'Draw chains over moss to scrape it off.',
  'moss-2': 'Thick moss takes two chains.',
  cage: 'Link a caged jewel to break its cage.',
};

const next = {
  level: 'Next',
  finale: 'Finale',
  packEnd: 'Finish the pack',
  map: 'To the map',
};

export const texts = {
  playedElsewhere: 'Another tab has begun this level anew, so that game goes on.',
  levelChanged: 'This level has changed since you began. You are finishing the earlier one; Restart gives the new.',

  customLevel: 'Custom level',
  playtest: 'Playtest',
  yourGoal: (count: number): string => plural(count, 'Your goal'),
  withinMoves: (moves: number): string => `in ${counted(moves, 'move')}`,
  movesWord: (moves: number): string => plural(moves, 'move'),
  movesLeft: (moves: number): string => `${counted(moves, 'move')} left`,
  goalLeft: (subject: Subject, left: number): string => `${counted(left, ...things[subject])} to go`,
  goalMet: (subject: Subject): string => `Goal met: ${things[subject][1]}`,
  shuffling: 'No chains left. Shuffling!',
  tips,
  authorsTip: 'From the author',
  askHint: 'Hint',
  reachShort: (moves: number): string => `in ${moves}`,
  reachLong: (moves: number): string => (moves === 1 ? 'Win with this move' : `Win within ${moves} moves`),
  reachSpoken: (stars: number, moves: number): string =>
    `Win within ${counted(moves, 'move')} for ${counted(stars, 'star')}.`,
  earnedBy: (tokens: number, reward: string): string => `Link ${tokens} for a ${reward}.`,
  earnsNothing: 'No chain earns a bonus',

  signs,
  grounds,
  exit: 'exit',
  keyboardHelp: 'Arrows move. Space or Enter links a cell, and on the last plays the chain. Escape drops it. H hints.',
  linked: (tokens: number): string => `${tokens} linked.`,
  earns: (reward: string): string => `Earns a ${reward}.`,
  wouldGrow: 'The bramble would spread.',
  grewAt: (cell: string): string => `The bramble spread to ${cell}.`,
  chooseAgain: 'Choose this cell again to play.',
  cannotLink: 'That cell cannot join the chain.',
  chainDropped: 'Chain dropped.',

  winTitles: ['Well done!', 'Great job!', 'Brilliant!'],
  movesToSpare: (moves: number): string =>
    moves === 0 ? 'Won on the very last move.' : `Won with ${counted(moves, 'move')} to spare.`,
  nextStarNeeds: (moves: number): string => `Spare ${moves} for another star.`,
  next,
  outOfMoves: 'Out of moves',
  stuck: 'No chains left',
  stillNeeded: 'You still needed:',
  pointsShort: (points: number): string => counted(points, 'more point'),
  sameDeal: 'Same deal again',
  newDeal: 'New deal',
  review: 'Review',
  practice: 'Practice',
  practiceNote: 'Practice earns no stars or results.',
  practiceWon: 'Practice won',
  playForReal: 'Play for real',

  shareText: (moves: number): string => `I won this Chainfall level in ${counted(moves, 'move')}. Can you beat that?`,
  challengeFriend: 'Challenge a friend',
  copyLink: 'Copy this link. It deals the very same board.',
  linkCopied: 'Link copied. Send it to a friend!',
  markToBeat: (movesLeft: number, score: number): string =>
    `To beat: ${counted(movesLeft, 'move')} left, ${counted(score, 'point')}`,
  yourScore: (score: number): string => `You have ${counted(score, 'point')}`,
  friendsScore: (score: number): string => `Your friend has ${score.toLocaleString('en')}`,
  watch: 'Replay',
  stopWatching: 'Stop',
  challengeWon: 'You beat your friend!',
  challengeTied: 'A dead heat with your friend!',
  challengeLost: 'Your friend still leads.',
  you: 'You',
  friend: 'Friend',
  movesLeftHeading: 'Moves left',
  notWon: 'No win',
};

export type Texts = typeof texts;
