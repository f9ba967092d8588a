/** A review's figures in plain words. Nothing within the noise is told as if it were known. */

import type { Texts } from '#texts/review.ts';
import type { MoveReview, Reason, ReviewTotal } from '../../../engine/review.ts';
import { say } from '../../../i18n/message.ts';
import { hasSameCells } from '../moves.ts';

/** From this share of the bot's games on, how an unwon one is counted shows in the figures. */
const OFTEN_UNWON = 0.02;
const MOST_KEY_MOVES = 3;

export const isCountable = (total: ReviewTotal | undefined): boolean => total?.winnable ?? true;

export const tenths = (figure: number): number => Math.round(Math.abs(figure) * 10) / 10;

/** In whole moves, and 0 if it is within the margin. */
const clearMoves = (figure: number, margin: number): number =>
  Math.abs(figure) > margin ? Math.sign(figure) * Math.round(Math.abs(figure)) : 0;

/** A gain above 0 and a loss below it. */
const signed = ({ gain, loss }: Texts['moveLuck'], figure: number): string | undefined =>
  figure === 0 ? undefined : (figure > 0 ? gain : loss)({ moves: tenths(figure) });

/** Without what the move limit excuses. */
export const ownSkill = ({ skill, excused }: MoveReview | ReviewTotal): number =>
  excused === true ? 0 : skill - Number(excused);

/** In moves, but a win thrown away comes before any of those. */
const costOf = ({ skill, chance, betterChance }: MoveReview): number =>
  100 * ((betterChance ?? 0) - (chance ?? 0)) - skill;

const percent = (share: number): number => Math.round(100 * share);

/** The costliest mistakes, worst first. */
export function keyMoves(lines: MoveReview[]): { step: number; line: MoveReview }[] {
  return lines
    .flatMap((line, index) => (line.mistake ? [{ step: index + 1, line }] : []))
    .sort((one, other) => costOf(other.line) - costOf(one.line))
    .slice(0, MOST_KEY_MOVES);
}

/** Moves that were no mistake beside the skilled bot, yet had a chain better by a move or more. The best first. */
export function chances(lines: MoveReview[]): { step: number; gain: number }[] {
  return lines
    .flatMap(({ mistake, gain }, index) => (!mistake && gain !== null && gain >= 1 ? [{ step: index + 1, gain }] : []))
    .sort((one, other) => other.gain - one.gain)
    .slice(0, MOST_KEY_MOVES - keyMoves(lines).length);
}

function worstText(text: Texts, step: number, { skill, chance, betterChance }: MoveReview): string {
  if (chance === null || betterChance === null) return text.worstMove({ step, cost: tenths(skill) });
  return text.worstByChance({ step, made: percent(chance), better: percent(betterChance) });
}

export function gameVerdict(text: Texts, total: ReviewTotal, lines: MoveReview[]): string {
  if (!isCountable(total)) return text.uncountable;
  const [[worst], [chance]] = [keyMoves(lines), chances(lines)];
  return [
    signed(text.gameLuck, clearMoves(total.luck, total.margin)) ?? text.gameLuck.none,
    signed(text.gameSkill, clearMoves(ownSkill(total), total.margin)) ?? text.gameSkill.none,
    worst ? worstText(text, worst.step, worst.line) : text.noMistake,
    ...(chance && !worst ? [text.bestChance({ step: chance.step, gain: tenths(chance.gain) })] : []),
  ].join(' ');
}

export function parNote(text: Texts, { par, moves, needed, margin, unwon, horizon }: ReviewTotal): string {
  const unfinished =
    needed < horizon ? text.stillNeeded({ made: moves, more: Math.round(needed) }) : text.pastWinning({ made: moves });
  return [
    text.par({ count: Math.round(par) }),
    needed > 0 ? unfinished : text.took({ count: moves }),
    unwon >= OFTEN_UNWON ? text.unwon({ horizon }) : [],
    tenths(margin) > 0 ? text.margin({ margin: tenths(margin) }) : [],
  ]
    .flat()
    .join(' ');
}

export interface MoveVerdict {
  choice: string;
  better?: string;
  why?: string;
  luck?: string;
}

/** "It breaks 3 more ice blocks and stops the bramble." */
export function whyBetter(text: Texts, reasons: Reason[]): string | undefined {
  const [first, second] = reasons.map((reason) => say<never>(text.reasons[reason.kind], reason as never));
  if (first === undefined) return undefined;
  return second === undefined ? text.why.one({ first }) : text.why.two({ first, second });
}

function byChance(text: Texts, chance: number, { betterChance, reasons }: MoveReview): MoveVerdict {
  if (betterChance === null)
    return { choice: chance > 0 ? text.bestGamble({ chance: percent(chance) }) : text.noWinFound };
  if (reasons[0]?.kind === 'wins') return { choice: '', better: text.wouldHaveWon };
  const better = text.betterChance({ made: percent(chance), better: percent(betterChance) });
  return { choice: '', better, why: whyBetter(text, reasons) };
}

export function moveVerdict(text: Texts, line: MoveReview, countable: boolean): MoveVerdict {
  const { skill, luck, gain, mistake, clearSkill, clearLuck } = line;
  if (line.chance !== null) return byChance(text, line.chance, line);
  const why = whyBetter(text, line.reasons);
  if (!countable) return { choice: text.notCounted, better: gain === null ? undefined : text.betterUncounted, why };
  // The gold line then lies under the white one.
  const better = hasSameCells(line.better, line.move) ? text.betterEnd : text.better;
  const plain = gain === null ? text.noBetter : '';
  return {
    choice: mistake || (clearSkill && skill > 0) ? (signed(text.moveSkill, skill) ?? plain) : plain,
    better: gain === null ? undefined : better({ gain: tenths(gain) }),
    why,
    luck: clearLuck ? signed(text.moveLuck, luck) : undefined,
  };
}
