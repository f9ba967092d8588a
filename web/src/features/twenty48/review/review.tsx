/** 2048's side of a review. */
import './review.css';
import type { ComponentChildren } from 'preact';
import { texts as words } from '#texts/twenty48.ts';
import { texts } from '#texts/twenty48-review.ts';
import { CERTAIN_LOSS, type Direction, type MoveReview, type Twenty48Game } from '../../../engine/twenty48.ts';
import { searcher } from '../../../kit/searcher.ts';
import type { Shell } from '../../../kit/shell.ts';
import { openReview } from '../../review/host.tsx';
import type { StepView } from '../../review/study.ts';
import { Comparison, riskText, spokenRisks } from '../comparison.tsx';
import type { Twenty48Hud } from '../hud.tsx';
import { spokenBoard } from '../narration.ts';
import { Findings, LEAST_RISE } from './findings.ts';

/** So that a second look at the same game costs nothing. */
let latest: { save: string; findings: Findings } | undefined;

const wayOf = (direction: Direction): string => words().directions[direction].toLowerCase();
const dangerAfter = ({ played, weighing }: MoveReview): number => weighing.dangers[played] ?? 0;

function choiceOf(move: MoveReview): ComponentChildren {
  const text = texts();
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

function viewOf(findings: Findings, step: number, isDone: boolean, game: Twenty48Game): StepView {
  const text = texts();
  const move = findings.at(step);
  const keyMoves = findings.slips().map(({ step: at, rise }) => ({ step: at, figure: `+${riskText(rise)}` }));
  const withNone = isDone ? text.noSlip : text.working;
  const verdict = keyMoves.length > 0 ? text.slips({ count: keyMoves.length }) : withNone;
  const safety = Array.from({ length: findings.count + 1 }, (_, at) => {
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
  const tags = move && { [move.weighing.best]: text.bots, [move.played]: text.yours };
  return {
    overviewTitle: text.turningPoints,
    caption: step === 0 ? text.chartKey : caption,
    series: [{ kind: 'skill', values: safety }],
    leastRange: 1,
    marks: keyMoves.map((slip) => slip.step),
    shareDone: findings.shareDone,
    summary: { verdict, keyMoves, note: text.whoseRisk },
    inHud: move && <Comparison weighing={move.weighing} tags={tags} />,
  };
}

/** `onClose` hears the position to play on from, if any. By then the player's own game is on the board again. */
export function review2048(shell: Shell, game: Twenty48Game, hud: Twenty48Hud, onClose: (from?: string) => void): void {
  const save = game.save();
  if (latest?.save !== save) {
    const reviewer = (first: number, end: number) =>
      searcher.call(async (bot) => (await bot.reviewMoves(save, first, end)).moves);
    latest = { save, findings: new Findings(game.state().moves, reviewer) };
  }
  const { findings } = latest;
  /** The move whose better way the board is pointing out. */
  let pointedAt: MoveReview | undefined;
  const close = (from?: string): void => {
    game.resume(save);
    onClose(from);
  };
  openReview(shell, {
    count: findings.count,
    close: () => close(),
    playOn: () => close(game.save()),
    analyse: (onChange, signal) => findings.fill(onChange, signal),
    showPosition(moves) {
      pointedAt = undefined;
      game.resume(save);
      if (moves < findings.count) game.rewind(moves);
      hud.showPosition(game.state());
    },
    view(step, isDone) {
      const move = findings.at(step);
      if (move && move !== pointedAt) {
        game.hint(move.weighing.best);
        shell.display.update();
      }
      pointedAt = move;
      return viewOf(findings, step, isDone, game);
    },
  });
}
