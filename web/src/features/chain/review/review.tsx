/** Chain's side of a review. */

import type { ComponentChildren } from 'preact';
import { texts } from '#texts/review.ts';
import type { ChainGame } from '../../../engine/chain.ts';
import type { MoveReview, ReviewTotal } from '../../../engine/review.ts';
import { locale } from '../../../i18n/language.ts';
import type { Action } from '../../../kit/button.tsx';
import { tellDeed } from '../../../kit/deeds.ts';
import { goTo } from '../../../kit/history.ts';
import { toast } from '../../../kit/messages.ts';
import type { Shell } from '../../../kit/shell.ts';
import { keepMistakes } from '../../drills/collection.ts';
import { drillsRoute } from '../../drills/routes.ts';
import { openReview } from '../../review/host.tsx';
import type { Summary } from '../../review/study.ts';
import type { ChainHud } from '../hud.ts';
import { cellsOf, movesOf, spokenCells } from '../moves.ts';
import type { Play } from '../play.ts';
import type { Guide } from '../teacher.tsx';
import { analyse, type Findings } from './analysis.ts';
import { ChainLines } from './lines.tsx';
import { chances, gameVerdict, isCountable, keyMoves, moveVerdict, ownSkill, parNote } from './verdict.ts';

const KINDS = ['skill', 'luck'] as const;

const signed = (figure: number): string =>
  figure
    .toLocaleString(locale(), { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .replace('-', '−');

const figureOf = (figures: MoveReview | ReviewTotal, kind: (typeof KINDS)[number]): number =>
  kind === 'skill' ? ownSkill(figures) : figures.luck;

/** In moves, or near the limit in the chance of winning. */
const costOf = ({ skill, chance, betterChance }: MoveReview): string =>
  chance === null || betterChance === null
    ? signed(skill)
    : (chance - betterChance).toLocaleString(locale(), { style: 'percent' }).replace('-', '−');

const chanceOf = (gain: number): string => texts().chance({ gain: signed(gain).slice(1) });

function summaryOf({ lines, total }: Findings, count: number, isDone: boolean): Summary {
  const text = texts();
  const counts = isCountable(total);
  const figures = counts ? KINDS.map((kind) => ({ kind, text: signed(total ? figureOf(total, kind) : 0) })) : [];
  if (!isDone || !total) return { figures, verdict: text.working({ step: Math.min(lines.length + 1, count), count }) };
  const verdict = gameVerdict(text, total, lines);
  const keys = [
    ...keyMoves(lines).map(({ step, line }) => ({ step, figure: costOf(line) })),
    ...chances(lines).map(({ step, gain }) => ({ step, figure: chanceOf(gain), isChance: true })),
  ];
  if (!counts) return { verdict, keyMoves: keys.map(({ step }) => ({ step })) };
  return { figures, verdict, keyMoves: keys, note: parNote(text, total) };
}

function captionOf(line: MoveReview, total?: ReviewTotal): ComponentChildren {
  const text = texts();
  const spoken = [text.spokenChains.played({ chain: spokenCells(line.move) })];
  if (line.better) spoken.push(text.spokenChains.better({ chain: spokenCells(line.better) }));
  const parts = { ...moveVerdict(text, line, isCountable(total)), spoken: spoken.join(' ') };
  return Object.entries(parts).map(([style, words]) => words && <span key={style} class={style}>{`${words} `}</span>);
}

function longestCaption({ lines, total }: Findings, count: number): string {
  const text = texts();
  const captions = lines.map((line) => Object.values(moveVerdict(text, line, isCountable(total))).join(' '));
  return `${text.moveOf({ step: count, count })} ${captions.sort((a, b) => b.length - a.length)[0] ?? ''}`;
}

const guideTo = (board: string[], better: string): Guide => ({
  view: <ChainLines board={board} played={[]} better={cellsOf(better)} isFaint />,
  spoken: texts().spokenChains.better({ chain: spokenCells(better) }),
});

const drillOffer = (keys: string[]): Action => ({
  label: texts().drill({ count: keys.length }),
  icon: 'hint',
  run: () => goTo(drillsRoute.write(keys)),
});

/** What the level's screen lends to its review, and the ways back. */
interface Lender {
  game: ChainGame;
  hud: ChainHud;
  play: Play;
  close(): void;
  playOn(guide?: Guide): void;
}

function runningSum(figures: number[]): number[] {
  const sums = [0];
  for (const figure of figures) sums.push((sums.at(-1) ?? 0) + figure);
  return sums;
}

/** Reviews the finished game that is on the board. False, after saying why, if it cannot be replayed. */
export function reviewChain(shell: Shell, { game, hud, play, close, playOn }: Lender): boolean {
  const save = game.save();
  const level = game.level();
  const { practice, movesLeft, board } = game.state();
  const moves = movesOf(save);
  const count = level.moves - movesLeft;
  if (!game.rewind(save, count)) {
    toast(texts().otherRules);
    return false;
  }
  let findings: Findings = { lines: [] };
  let better: string | null | undefined;
  let drills: string[] = [];
  openReview(shell, {
    count,
    close,
    playOn: () => playOn(better ? guideTo(board, better) : undefined),
    showPosition(made) {
      game.rewind(save, made);
      hud.build(level, { ...game.state(), practice });
    },
    async analyse(onChange, signal) {
      const onFound = (found: Findings): void => {
        findings = found;
        onChange();
      };
      await analyse(save, onFound, signal);
      const { lines, total } = findings;
      // A playtest and a friend's game have no slot, and keep nothing.
      if (!total || !play.slot || practice) return;
      tellDeed({ kind: 'review', save, lines, total });
      drills = keepMistakes(save, lines, play.theme);
    },
    view(step, isDone) {
      const { lines, total } = findings;
      const line = lines[step - 1];
      const played = cellsOf(moves[step - 1]);
      const kinds = isCountable(total) ? KINDS : [];
      better = line?.better;
      shell.grid.select(played);
      return {
        overviewTitle: texts().overviewTitle,
        caption: step === 0 ? texts().yardstick : line && captionOf(line, total),
        longestCaption: longestCaption(findings, count),
        series: kinds.map((kind) => ({ kind, values: runningSum(lines.map((each) => figureOf(each, kind))) })),
        marks: lines.flatMap(({ mistake }, index) => (mistake ? [index + 1] : [])),
        shareDone: lines.length / Math.max(1, count),
        summary: { ...summaryOf(findings, count, isDone), offer: drills.length > 0 ? drillOffer(drills) : undefined },
        overBoard: <ChainLines board={board} played={played} better={cellsOf(better)} />,
      };
    },
  });
  return true;
}
