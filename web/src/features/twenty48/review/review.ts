import { CERTAIN_LOSS, type Direction, type MoveReview, type Twenty48Game } from '../../../engine/twenty48.ts';
import { closeDialogs } from '../../../kit/dialogs.tsx';
import { byId, element, setText } from '../../../kit/dom.ts';
import { announce } from '../../../kit/messages.ts';
import type { Mode } from '../../../kit/mode.ts';
import type { Shell } from '../../../kit/shell.ts';
import { ReviewPanel } from '../../review/panel.ts';
import { coach } from '../coach.ts';
import { Comparison, riskText, spokenRisks } from '../comparison.ts';
import { spokenBoard, type Twenty48Hud } from '../hud.ts';
import { bestScore } from '../records.ts';
import { words } from '../words.ts';
import { Findings, LEAST_RISE } from './findings.ts';
import { Summary, verdictOf } from './summary.ts';
import { reviewWords } from './words.ts';
import './review.css';

/** The mode that lends the screen to the review. Its own game is on the board again before it hears anything. */
export interface ReviewHost {
  shell: Shell;
  game: Twenty48Game;
  hud: Twenty48Hud;
  mode: Mode;
  close(): void;
  playOn(save: string): void;
}

/** So that a second look at the same game costs nothing. */
let latest: { save: string; findings: Findings } | undefined;

export function openReview(host: ReviewHost): void {
  const save = host.game.save();
  if (latest?.save !== save) {
    const reviewer = (first: number, end: number): Promise<MoveReview[]> =>
      coach.call((bot) => bot.review(save, first, end));
    latest = { save, findings: new Findings(host.game.state().moves, reviewer) };
  }
  const { findings } = latest;
  closeDialogs();
  new Twenty48Review(host, save, findings).begin();
}

const wayOf = (direction: Direction): string => words().directions[direction].toLowerCase();
const dangerAfter = ({ played, weighing }: MoveReview): number => weighing.dangers[played] ?? 0;

function captionOf(move: MoveReview): (Node | string)[] {
  const text = reviewWords();
  const { played, rise, weighing } = move;
  const { best, dangers } = weighing;
  if (played === best) return [text.sameChoice({ played: wayOf(played) })];
  const yours = `${text.youWent({ played: wayOf(played) })} `;
  if (rise < LEAST_RISE) return [yours, text.nearlyAsGood({ best: wayOf(best) })];
  const better = text.better({
    best: wayOf(best),
    risk: riskText(dangers[best] ?? 0),
    playedRisk: riskText(dangerAfter(move)),
  });
  return [yours, element('span', { class: 'better' }, better)];
}

/** Step 0 is the overview, over the last position. Step N is the position in which move N was made. */
class Twenty48Review implements Mode {
  readonly isReplaying = true;
  private readonly comparison = new Comparison();
  private readonly summary: Summary;
  private readonly panel: ReviewPanel;
  private step = 0;
  /** The move whose better way the board is pointing out. */
  private shown?: MoveReview;

  constructor(
    private readonly host: ReviewHost,
    private readonly save: string,
    private readonly findings: Findings,
  ) {
    const select = (step: number): void => this.select(step);
    this.summary = new Summary({ select, retry: () => this.fill() });
    this.panel = new ReviewPanel({
      select,
      close: () => this.handBack().close(),
      playOn: () => {
        const position = host.game.save();
        this.handBack().playOn(position);
        if (document.body.hasAttribute('data-keyboard')) host.shell.grid.focus();
      },
    });
  }

  begin(): void {
    this.host.shell.display.mode = this;
    byId('hud').append(this.comparison.root);
    announce(reviewWords().opened);
    this.select(0);
    this.fill();
  }

  render(): void {
    const { hud, game } = this.host;
    hud.showPosition(game.state(), bestScore());
    setText(byId('keyboard-help'), reviewWords().keyboardHelp);
    this.showStep();
  }

  leave(): void {
    this.handBack().mode.leave();
  }

  restart(): void {
    this.handBack().mode.restart?.();
  }

  onKey(event: KeyboardEvent): boolean {
    const isOnBoard = event.target instanceof Node && byId('grid').contains(event.target);
    return this.panel.onKey(event) || (isOnBoard && this.host.shell.grid.navigate(event));
  }

  private handBack(): ReviewHost {
    const { game, shell, mode } = this.host;
    this.findings.stop();
    this.panel.remove();
    this.comparison.root.remove();
    game.resume(this.save);
    shell.display.mode = mode;
    // Another tab may have played on meanwhile.
    mode.onActivity?.();
    return this.host;
  }

  private select(step: number): void {
    const { game, shell } = this.host;
    this.step = step;
    this.shown = undefined;
    game.resume(this.save);
    if (step > 0) game.rewind(step - 1);
    this.render();
    shell.display.show();
  }

  private fill(): void {
    const { findings } = this;
    void findings.fill(() => {
      const wasShown = this.shown;
      this.showStep();
      if (this.shown !== wasShown) this.panel.speak();
      else if (this.step === 0 && findings.status !== 'running') announce(verdictOf(findings, findings.slips()));
    });
  }

  private showStep(): void {
    const { step, findings } = this;
    const { count } = findings;
    const text = reviewWords();
    const move = findings.at(step);
    const slips = findings.slips();
    this.showChoice(move);
    this.summary.show(findings, slips);
    const safety = Array.from({ length: count + 1 }, (_, at) => {
      const known = findings.at(at);
      // The root keeps small risks from being drawn as none.
      return known ? -Math.sqrt(dangerAfter(known) / CERTAIN_LOSS) : 0;
    });
    this.panel.show({
      step,
      count,
      series: [{ kind: 'skill', values: safety }],
      leastRange: 1,
      marks: slips.map((slip) => slip.step),
      title: step === 0 ? text.turningPoints : text.moveOf({ step, count }),
      caption: step === 0 ? text.chartKey : this.caption(move),
      summary: this.summary.nodes,
      canPlayOn: true,
    });
  }

  private showChoice(move: MoveReview | undefined): void {
    const { yours, bots } = reviewWords();
    this.comparison.show(move?.weighing, move && { [move.weighing.best]: bots, [move.played]: yours });
    if (!move || move === this.shown) return;
    this.shown = move;
    this.host.game.hint(move.weighing.best);
    this.host.shell.display.update();
  }

  private caption(move: MoveReview | undefined): (Node | string)[] | string {
    if (!move) return this.findings.status === 'failed' ? reviewWords().failed : reviewWords().waiting;
    const spoken = ` ${spokenRisks(move.weighing)} ${spokenBoard(this.host.game.state())}`;
    return [...captionOf(move), element('span', { class: 'spoken' }, spoken)];
  }
}
