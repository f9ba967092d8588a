/** 2048's side of a review. */
import './review.css';
import type { ComponentChildren } from 'preact';
import { CERTAIN_LOSS, type Direction, type MoveReview, type Twenty48Game } from '../../../engine/twenty48.ts';
import { mount } from '../../../kit/mount.ts';
import type { Shell } from '../../../kit/shell.ts';
import { openReview } from '../../review/host.tsx';
import type { StepView, Summary } from '../../review/study.ts';
import { coach } from '../coach.ts';
import { Comparison, riskText, spokenRisks } from '../comparison.tsx';
import type { Twenty48Hud } from '../hud.tsx';
import { spokenBoard } from '../narration.ts';
import { bestScore } from '../records.ts';
import { words } from '../words.ts';
import { Findings, LEAST_RISE } from './findings.ts';
import { reviewWords } from './words.ts';

/** The player's own game is on the board again before either is called. */
interface Exits {
  close(): void;
  playOn(save: string): void;
}

/** So that a second look at the same game costs nothing. */
let latest: { save: string; findings: Findings } | undefined;

const wayOf = (direction: Direction): string => words().directions[direction].toLowerCase();
const dangerAfter = ({ played, weighing }: MoveReview): number => weighing.dangers[played] ?? 0;

function choiceOf(move: MoveReview): ComponentChildren {
  const text = reviewWords();
  const { played, rise, weighing } = move;
  const best = wayOf(weighing.best);
  if (played === weighing.best) return text.sameChoice({ played: best });
  const risks = { risk: riskText(weighing.dangers[weighing.best] ?? 0), playedRisk: riskText(dangerAfter(move)) };
  return (
    <>
      {text.youWent({ played: wayOf(played) })}{' '}
      {rise < LEAST_RISE ? text.nearlyAsGood({ best }) : <span class="better">{text.better({ best, ...risks })}</span>}
    </>
  );
}

function summaryOf(findings: Findings): Summary {
  const text = reviewWords();
  const { status, shareDone } = findings;
  if (status === 'failed') return { status, shareDone, verdict: text.failed, keyMoves: [], note: '' };
  const keyMoves = findings.slips().map(({ step, rise }) => ({ step, figure: `+${riskText(rise)}` }));
  const withNone = status === 'done' ? text.noSlip : text.working;
  const verdict = keyMoves.length > 0 ? text.slips({ count: keyMoves.length }) : withNone;
  return { status, shareDone, verdict, keyMoves, note: text.whoseRisk };
}

function viewOf(findings: Findings, step: number, game: Twenty48Game): StepView {
  const text = reviewWords();
  const { count } = findings;
  const move = findings.at(step);
  const summary = summaryOf(findings);
  const safety = Array.from({ length: count + 1 }, (_, at) => {
    const known = findings.at(at);
    // The root keeps small risks from being drawn as none.
    return known ? -Math.sqrt(dangerAfter(known) / CERTAIN_LOSS) : 0;
  });
  const caption = move && (
    <>
      {choiceOf(move)}
      <span class="spoken">{` ${spokenRisks(move.weighing)} ${spokenBoard(game.state())}`}</span>
    </>
  );
  return {
    title: step === 0 ? text.turningPoints : text.moveOf({ step, count }),
    caption: step === 0 ? text.chartKey : (caption ?? (summary.status === 'failed' ? text.failed : text.waiting)),
    series: [{ kind: 'skill', values: safety }],
    leastRange: 1,
    marks: findings.slips().map((slip) => slip.step),
    summary,
  };
}

export function review2048(shell: Shell, game: Twenty48Game, hud: Twenty48Hud, exits: Exits): void {
  const save = game.save();
  if (latest?.save !== save) {
    const reviewer = (first: number, end: number) => coach.call((bot) => bot.review(save, first, end));
    latest = { save, findings: new Findings(game.state().moves, reviewer) };
  }
  const { findings } = latest;
  const comparison = mount('hud');
  /** The move whose better way the board is pointing out. */
  let pointedAt: MoveReview | undefined;
  let position = save;
  const study = {
    count: findings.count,
    analyse: (onChange: () => void) => findings.fill(onChange),
    showPosition(moves: number): void {
      pointedAt = undefined;
      game.resume(save);
      if (moves < findings.count) game.rewind(moves);
      hud.showPosition(game.state(), bestScore());
    },
    view(step: number): StepView {
      const move = findings.at(step);
      const { yours, bots } = reviewWords();
      const tags = move && { [move.weighing.best]: bots, [move.played]: yours };
      comparison.show(move && <Comparison weighing={move.weighing} tags={tags} />);
      if (move && move !== pointedAt) {
        game.hint(move.weighing.best);
        shell.display.update();
      }
      pointedAt = move;
      return viewOf(findings, step, game);
    },
    stop(): void {
      findings.stop();
      comparison.remove();
      position = game.save();
      game.resume(save);
    },
  };
  openReview(shell, study, { close: exits.close, playOn: () => exits.playOn(position) });
}
