/** Chain's side of a review. */

import type { ComponentChildren } from 'preact';
import { texts } from '#texts/review.ts';
import type { ChainGame } from '../../../engine/chain.ts';
import type { MoveReview, ReviewTotal } from '../../../engine/review.ts';
import { locale } from '../../../i18n/language.ts';
import { tellDeed } from '../../../kit/deeds.ts';
import { goTo } from '../../../kit/history.ts';
import { toast } from '../../../kit/messages.ts';
import type { Shell } from '../../../kit/shell.ts';
import { keepMistakes } from '../../drills/collection.ts';
import { drillsRoute } from '../../drills/routes.ts';
import { openReview } from '../../review/host.tsx';
import type { StepView, Summary } from '../../review/study.ts';
import type { ChainHud } from '../hud.ts';
import { cellsOf } from '../moves.ts';
import type { Play } from '../play.ts';
import type { Guide } from '../teacher.tsx';
import { Analysis, type Findings } from './analysis.ts';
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

function summaryOf({ status, lines, total }: Findings, count: number): Summary {
  const text = texts();
  const counts = isCountable(total);
  const judged = status === 'done' ? lines : [];
  const isDone = status === 'done' && total !== undefined;
  const waiting = status === 'failed' ? text.failed : text.working({ step: Math.min(lines.length + 1, count), count });
  const keys = [
    ...keyMoves(judged).map(({ step, line }) => ({ step, figure: costOf(line) })),
    ...chances(judged).map(({ step, gain }) => ({
      step,
      figure: text.chance({ gain: signed(gain).slice(1) }),
      isChance: true,
    })),
  ];
  return {
    status,
    shareDone: lines.length / Math.max(1, count),
    figures:
      counts && status !== 'failed'
        ? KINDS.map((kind) => ({ kind, text: signed(total ? figureOf(total, kind) : 0) }))
        : [],
    verdict: isDone ? gameVerdict(text, total, lines) : waiting,
    keyMoves: counts ? keys : keys.map((key) => ({ ...key, figure: '' })),
    note: isDone && counts ? parNote(text, total) : '',
  };
}

function captionOf({ status, moves, lines, total }: Findings, step: number): ComponentChildren {
  const text = texts();
  const line = lines[step - 1];
  if (step === 0) return text.yardstick;
  if (!line) return status === 'failed' ? text.failed : text.waiting;
  const spoken = [text.spokenChains.played({ chain: cellsOf(moves[step - 1]).join(', ') })];
  if (line.better) spoken.push(text.spokenChains.better({ chain: cellsOf(line.better).join(', ') }));
  const parts = { ...moveVerdict(text, line, isCountable(total)), spoken: spoken.join(' ') };
  return Object.entries(parts).map(([style, words]) => words && <span key={style} class={style}>{`${words} `}</span>);
}

function longestCaption({ lines, total }: Findings, count: number): string {
  const text = texts();
  const captions = lines.map((line) => Object.values(moveVerdict(text, line, isCountable(total))).join(' '));
  return `${text.moveOf({ step: count, count })} ${captions.sort((a, b) => b.length - a.length)[0] ?? ''}`;
}

function guideTo(board: string[], move: string | null | undefined): Guide | undefined {
  if (!move) return undefined;
  const better = cellsOf(move);
  return {
    view: <ChainLines board={board} played={[]} better={better} isFaint />,
    spoken: texts().spokenChains.better({ chain: better.join(', ') }),
  };
}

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
  const count = level.moves - movesLeft;
  if (!game.rewind(save, count)) {
    toast(texts().otherRules);
    return false;
  }
  const analysis = new Analysis(save);
  let better: string | null | undefined;
  let drillKeys: string[] = [];
  const view = (step: number): StepView => {
    const { findings } = analysis;
    const { moves, lines, total } = findings;
    const played = cellsOf(moves[step - 1]);
    const drill = {
      label: texts().drill({ count: drillKeys.length }),
      icon: 'hint',
      run: () => goTo(drillsRoute.write(drillKeys)),
    };
    better = lines[step - 1]?.better;
    shell.grid.select(played);
    return {
      title: step === 0 ? texts().overviewTitle : texts().moveOf({ step, count }),
      caption: captionOf(findings, step),
      longestCaption: longestCaption(findings, count),
      series: isCountable(total)
        ? KINDS.map((kind) => ({ kind, values: runningSum(lines.map((line) => figureOf(line, kind))) }))
        : [],
      marks: lines.flatMap(({ mistake }, index) => (mistake ? [index + 1] : [])),
      summary: { ...summaryOf(findings, count), offer: drillKeys.length > 0 ? drill : undefined },
      overBoard: <ChainLines board={board} played={played} better={cellsOf(better)} />,
    };
  };
  const showPosition = (moves: number): void => {
    game.rewind(save, moves);
    hud.build(level, { ...game.state(), practice });
  };
  const analyse = async (onChange: () => void): Promise<void> => {
    await analysis.run(onChange);
    const { status, lines, total } = analysis.findings;
    // A playtest and a friend's game have no slot, and keep nothing.
    if (status !== 'done' || !total || !play.slot || practice) return;
    tellDeed({ kind: 'review', save, lines, total });
    drillKeys = keepMistakes(save, lines, play.theme);
    if (!analysis.isStopped) onChange();
  };
  openReview(
    shell,
    { count, view, showPosition, analyse, stop: () => analysis.stop() },
    { close, playOn: () => playOn(guideTo(board, better)) },
  );
  return true;
}
