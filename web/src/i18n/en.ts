import type { Color, Obstacle } from '../engine/formats.ts';
import { pluralEn as plural } from './plural.ts';

/** What a goal is about. */
export type Subject = Color | Obstacle | 'score';

const counted = (count: number, word: string): string => `${count.toLocaleString('en')} ${plural(count, word)}`;

const things: Record<Subject, string> = {
  red: 'red heart',
  green: 'green clover',
  blue: 'blue drop',
  yellow: 'yellow star',
  pink: 'pink blossom',
  stone: 'stone',
  ice: 'ice block',
  score: 'point',
};

export const en = {
  loading: 'Loading',
  retry: 'Try again',
  loadFailed: 'The game could not be downloaded. Check your connection, then try again.',
  downloadFailed: 'That part of the game could not be downloaded. Check your connection.',
  noWebGl:
    'Chainfall draws with WebGL, which is off or missing here. Turn on hardware acceleration, or try another browser.',
  noWebAssembly: 'Chainfall needs WebAssembly, which is off or missing here. Try another browser.',

  settings: 'Settings',
  close: 'Close',
  music: 'Music',
  sounds: 'Sounds',
  hints: 'Hints',
  vibration: 'Vibration',
  language: 'Language',
  restart: 'Restart',
  menu: 'Menu',
  undo: 'Undo',
  editLevel: 'Edit this level',
  credits: 'Credits',
  backUp: 'Back up',
  restore: 'Restore',
  restoreDone: 'Backup restored',
  restoreFailed: 'Not restored',
  restoreResult: {
    restored: 'Its progress, settings and drafts were added to what is here. Your best results were kept.',
    notBackup: 'This file is not a Chainfall backup, or it is cut off. Choose a file made with Back up.',
    newer: 'This backup is from a newer Chainfall. Reload the page to update, then try again.',
    noRoom: 'Storage is full or blocked, so some of the backup could not be kept. Free some space and try again.',
  },
  storageTrouble: {
    blocked: 'This browser blocks storage, so your progress cannot be saved.',
    full: 'Storage is full, so your progress cannot be saved.',
    damaged: 'Some saved data was damaged. It has been set aside, and you can play on.',
    newer: 'Some saved data is from a newer Chainfall. It has been set aside, and you can play on.',
  },

  more: 'More',
  editor: 'Editor',
  openFile: 'Open file',
  yourPack: 'Your pack',
  episodeNumber: (number: number): string => `Episode ${number}`,
  episodes: {
    'firefly-meadow': 'Firefly Meadow',
    'amber-canyon': 'Amber Canyon',
    'frost-peaks': 'Frost Peaks',
    'starlit-sea': 'Starlit Sea',
  } as Record<string, string>,
  lockedLevel: 'locked',
  winFirst: (number: number): string => `Win level ${number} to unlock this one.`,
  starsEarned: (stars: number): string => `${stars} of 3 stars`,
  starsOf: (stars: number, most: number): string => `${stars} of ${most} stars`,

  cannotOpenLink: 'This link does not open',
  cannotOpenLevel: 'This level has errors',
  cannotOpenFile: (name: string): string => `${name} does not open`,
  cannotRead: (name: string): string => `${name} could not be read. Check the file and your connection.`,
  noSuchLevel: (name: string, count: number): string =>
    `There is no level "${name}". Use a level's id, or a number from 1 to ${count}.`,
  emptyPack: 'This pack has no levels.',
  packHasErrors: 'Some levels have errors',
  playTheRest: (count: number): string => `Play the other ${plural(count, 'level', `${count} levels`)}`,
  levelChanged: 'This level has changed since you began. You are finishing the earlier one; Restart gives the new.',

  levelNumber: (number: number): string => `Level ${number}`,
  customLevel: 'Custom level',
  playtest: 'Playtest',
  backToEditor: 'Back to the editor',
  goals: 'Goals',
  score: 'Score',
  yourGoal: (count: number): string => plural(count, 'Your goal'),
  withinMoves: (moves: number): string => `in ${counted(moves, 'move')}`,
  movesWord: (moves: number): string => plural(moves, 'move'),
  movesLeft: (moves: number): string => `${counted(moves, 'move')} left`,
  scoreNow: (score: number): string => `Score ${score}.`,
  goalLeft: (subject: Subject, left: number): string => `${counted(left, things[subject])} to go`,
  goalMet: (subject: Subject): string => `Goal met: ${things[subject]}s`,
  shuffling: 'No chains left. Shuffling!',
  tips: {
    chain: 'Draw through three or more of one colour.',
    diagonal: 'Chains can go diagonally, too.',
    rocket: 'Link 5 for a rocket. Tap it to clear its row.',
    bomb: 'Link 8 for a bomb. Tap it for a big blast.',
    score: 'Longer chains score much more.',
    stone: 'Link right beside a stone to break it.',
    armouredStone: 'Armoured stones take two hits.',
    ice: 'Ice never falls. Link beside it to break it.',
    thickIce: 'Thick ice takes two hits.',
  },

  boardLabel: 'Board',
  keyboardHelp: 'Arrows move. Space or Enter links a cell, and on the last cell plays the chain. Escape drops it.',
  signs: {
    r: things.red,
    g: things.green,
    b: things.blue,
    y: things.yellow,
    p: things.pink,
    '-': 'rocket',
    '*': 'bomb',
    s: 'stone',
    S: 'armoured stone',
    i: 'ice',
    I: 'thick ice',
    '#': 'no cell',
    _: 'empty',
  } as Record<string, string>,
  linked: (tokens: number, legal: boolean, reward?: string): string =>
    `${tokens} linked.${reward ? ` Earns a ${reward}.` : ''}${legal ? ' Choose this cell again to play.' : ''}`,
  cannotLink: 'That cell cannot join the chain.',
  chainDropped: 'Chain dropped.',
  hint: (cells: string): string => `Hint: ${cells}.`,

  winTitles: ['Well done!', 'Great job!', 'Brilliant!'],
  movesToSpare: (moves: number): string =>
    moves === 0 ? 'Won on the very last move.' : `Won with ${counted(moves, 'move')} to spare.`,
  journeyDone: 'That was the last level. Thank you for playing!',
  best: 'Best',
  newBest: 'New best',
  next: 'Next',
  outOfMoves: 'Out of moves',
  stuck: 'No chains left',
  stillNeeded: 'You still needed:',

  share: 'Share',
  shareText: (moves: number): string => `I won this Chainfall level in ${counted(moves, 'move')}. Can you beat that?`,
  challengeFriend: 'Challenge a friend',
  copyLink: 'Copy this link. It deals the very same board.',
  linkCopied: 'Link copied. Send it to a friend!',
  notVerified: 'The result is not verified',
  markToBeat: (moves: number, score: number): string =>
    `To beat: ${counted(moves, 'move')}, ${counted(score, 'point')}`,
  watch: 'Replay',
  stopWatching: 'Stop',
  challengeWon: 'You beat your friend!',
  challengeTied: 'A dead heat with your friend!',
  challengeLost: (moves: number, score: number): string =>
    `Your friend still leads: ${counted(moves, 'move')}, ${counted(score, 'point')}.`,
};
