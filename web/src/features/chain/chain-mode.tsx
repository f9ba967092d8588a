import type { ChainGame } from '../../engine/chain.ts';
import type { Action } from '../../kit/button.tsx';
import { closeDialogs, closeOutcome, setPanel } from '../../kit/dialogs.tsx';
import { announce, toast } from '../../kit/messages.ts';
import type { Resume } from '../../kit/mode.ts';
import { fetchAhead, withPart } from '../../kit/parts.tsx';
import type { Shell } from '../../kit/shell.ts';
import { hideBanner, showBanner } from './banner.tsx';
import { Footer } from './footer.tsx';
import { Hint } from './hint.ts';
import { LevelMode } from './level-mode.ts';
import { sentences, spokenGoals, spokenOpening } from './narration.ts';
import { type Held, isOwn, type OwnPhase, type Phase, PLAYING } from './phase.ts';
import type { Play } from './play.ts';
import { Replay } from './replay.ts';
import type { Move } from './saved-game.ts';
import { strings } from './strings.ts';
import type { Guide } from './teacher.tsx';

const LOOK_AT_LAST_MOVE_MILLISECONDS = 1200;

const loadEnding = () => import('./ending.tsx');

/** One level of Chain, from its opening to its dialog. */
export class ChainMode extends LevelMode {
  private readonly hint = new Hint(this.shell.display, this.game, () => this.showFooter(), this.play.onHint);
  private phase: Phase = PLAYING;
  /** Aborted when another game takes the board, to end the timers and downloads of this one. */
  private onBoard = new AbortController();

  constructor(shell: Shell, play: Play, resume: Resume = 'none') {
    super(shell, play);
    this.saved.open(resume, ({ status }) => status === 'playing');
    const replay = play.replay && new Replay(shell.display, this.game, play.replay, () => this.takeOver());
    this.begin(replay ? { kind: 'replaying', replay } : PLAYING);
  }

  get replay(): Replay | undefined {
    return 'replay' in this.phase ? this.phase.replay : undefined;
  }

  get isReplaying(): boolean {
    return !isOwn(this.phase);
  }

  restart(seed = this.play.seed): void {
    if ('held' in this.phase) this.returnTo(this.phase.held);
    const restart = (): void => {
      const wasUnderWay = this.awaitsMove && this.made > 0;
      closeDialogs();
      this.switchGame(() => this.saved.deal(seed));
      if (wasUnderWay && this.wayBack()) toast(strings().lastGameKept);
    };
    if (this.play.occasion?.confirmRestart) this.play.occasion.confirmRestart(this.game, restart);
    else restart();
  }

  leave(): void {
    this.stop();
    super.leave();
  }

  onSettled(): void {
    super.onSettled();
    if (!isOwn(this.phase)) this.replay?.onSettled();
    else if (this.state.status === 'playing') this.awaitMove();
    else this.showEnding(this.phase);
  }

  onActivity(): void {
    super.onActivity();
    if (this.awaitsMove && this.offersHints) this.hint.waitForPause();
    else this.hint.stopWaiting();
  }

  onKey(event: KeyboardEvent): boolean {
    const { phase } = this;
    if (event.key === 'Escape' && phase.kind === 'watching') this.returnTo(phase.held);
    // A friend's game or a day's is only watched, but a designer steps through the bot's.
    const isStepped = phase.kind === 'replaying' && !this.play.occasion && phase.replay.onKey(event);
    return isStepped || super.onKey(event);
  }

  private get awaitsMove(): boolean {
    return !this.isReplaying && this.state.status === 'playing';
  }

  private get offersHints(): boolean {
    return !this.teacher.isPointing && !this.play.occasion?.countsHints;
  }

  private begin(phase: Phase): void {
    this.phase = phase;
    this.readGame();
    const { level, state } = this;
    const isNew = this.made === 0;
    const note = this.play.occasion?.openingNote?.();
    if (this.awaitsMove) this.teacher.open(level, state, isNew);
    if (this.awaitsMove && isNew) showBanner(level, state, note);
    this.render();
    announce(sentences(note, spokenOpening(level, state), this.teacher.tip?.text));
  }

  private stop(): void {
    this.onBoard.abort();
    this.onBoard = new AbortController();
    this.hint.cancel();
    this.teacher.close();
    hideBanner();
  }

  /** Ends all that belongs to the game on the board, and shows the one that `load` puts there. */
  private switchGame(load?: () => unknown, phase: Phase = PLAYING): void {
    this.stop();
    load?.();
    closeOutcome();
    this.begin(phase);
    this.shell.display.show();
  }

  /** Follows another tab, whose newer game a move here would put aside. */
  protected catchUp(): void {
    if (isOwn(this.phase) && this.saved.isBehind) this.switchGame(() => this.saved.resume());
  }

  protected keepMove(move: Move): void {
    this.hint.cancel();
    if (this.replay) this.replay.onMove();
    else if (this.saved.keepMove(move)) this.phase = { kind: 'ending', isRecord: true };
    // Well before it is needed, in case the connection drops. If this fails, `showEnding` tells.
    if (this.made === 2) fetchAhead(loadEnding);
  }

  private awaitMove(): void {
    const { teacher, level, state } = this;
    const { lesson } = teacher;
    if (teacher.onSettled(state)) announce(sentences(spokenGoals(level, state), teacher.tip?.text));
    if (teacher.lesson !== lesson) this.showFooter();
    this.hint.onSettled();
    if (this.offersHints) this.hint.waitForPause();
  }

  protected askHint(): void {
    hideBanner();
    if (this.awaitsMove) void this.hint.ask();
  }

  protected showFooter(): void {
    this.footer.show(
      <Footer
        level={this.level}
        state={this.state}
        tip={this.teacher.tip}
        askHint={this.awaitsMove ? () => this.askHint() : undefined}
        isThinking={this.hint.isRequested}
        wayBack={this.wayBack()}
        toBeat={this.play.challenge ?? this.play.mark}
        replay={this.replayAction()}
        isFriendsGame={this.isReplaying}
      />,
    );
  }

  private wayBack(): Action | undefined {
    const aside = !this.isReplaying && this.saved.wayBack(this.state, this.level);
    if (!aside) return undefined;
    const phase: Phase = this.state.practice ? { kind: 'ended', isRecord: false } : PLAYING;
    const run = (): void => this.switchGame(() => this.play.slot?.bringBack(aside) && this.saved.resume(), phase);
    return { label: strings().wayBack, icon: 'undo', run };
  }

  private replayAction(): Action | undefined {
    const { phase } = this;
    const { challenge } = this.play;
    if (phase.kind === 'watching') {
      return { label: strings().stopWatching, icon: 'close', run: () => this.returnTo(phase.held) };
    }
    return challenge && { label: strings().watch, icon: 'play', run: () => this.watch(challenge.moves) };
  }

  private showEnding(phase: OwnPhase): void {
    const { shell, game, play, level, state } = this;
    const { signal } = this.onBoard;
    const isRecord = phase.kind !== 'playing' && phase.isRecord;
    this.phase = { kind: 'ended', isRecord };
    const ways = { wayBack: this.wayBack(), replay: this.replayAction(), review: () => this.review() };
    const ending = { game, play, level, state, isRecord, ...ways, restart: (seed?: number) => this.restart(seed) };
    withPart(loadEnding, (part) => part.showEnding(shell, ending, phase.kind === 'ended', signal));
  }

  private hold(): Held | undefined {
    return isOwn(this.phase) ? { game: this.saved.now(), phase: this.phase } : undefined;
  }

  private returnTo({ game, phase }: Held): void {
    this.switchGame(() => this.game.resume(game.save), phase);
    this.catchUp();
  }

  /** Of the game on the board, or of the one that `load` puts there meanwhile. It answers false if it could not. */
  review(load?: (game: ChainGame) => boolean): void {
    const { shell, game, hud, play } = this;
    const { signal } = this.onBoard;
    withPart(
      () => import('./review/review.tsx'),
      ({ reviewChain }) => {
        const held = this.hold();
        if (signal.aborted || !held) return;
        const close = (): void => this.returnTo(held);
        const playOn = (guide?: Guide): void => this.practise(held, guide);
        if (load?.(game) === false) return close();
        if (!reviewChain(shell, { game, hud, play, close, playOn })) return;
        this.stop();
        this.phase = { kind: 'reviewing', held };
      },
    );
  }

  private practise(held: Held, guide?: Guide): void {
    if (!this.saved.practise(held.game)) {
      this.switchGame(() => this.saved.resume());
      toast(strings().playedElsewhere);
      return;
    }
    this.switchGame();
    if (!guide) return;
    this.teacher.point(guide.view);
    this.onActivity();
    announce(sentences(spokenOpening(this.level, this.state), guide.spoken));
  }

  private takeOver(): void {
    this.phase = PLAYING;
    this.showFooter();
    this.onSettled();
  }

  private watch(moves: string[]): void {
    const held = this.hold();
    if (!held) return;
    let timer = 0;
    const replay = new Replay(this.shell.display, this.game, moves, () => {
      timer = window.setTimeout(() => this.returnTo(held), LOOK_AT_LAST_MOVE_MILLISECONDS);
    });
    this.switchGame(() => this.game.start(this.play.level, this.play.seed), { kind: 'watching', replay, held });
    setPanel(() => this.returnTo(held));
    this.onBoard.signal.addEventListener('abort', () => {
      clearTimeout(timer);
      setPanel();
    });
  }
}
