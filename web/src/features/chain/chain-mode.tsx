import { Notice } from '../../engine/canvas.ts';
import { ChainGame, type DrawnChain, freshSeed, type GameState } from '../../engine/chain.ts';
import { type LevelJson, levelLink } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import { closeDialogs, closeOutcome, setPanel } from '../../kit/dialogs.tsx';
import { announce, toast } from '../../kit/messages.ts';
import type { Mode, Resume } from '../../kit/mode.ts';
import { mount } from '../../kit/mount.ts';
import { fetchAhead, withPart } from '../../kit/parts.tsx';
import { setScenery } from '../../kit/scenery.ts';
import type { Shell } from '../../kit/shell.ts';
import { hideBanner, showBanner } from './banner.tsx';
import { Footer } from './footer.tsx';
import { Hint } from './hint.ts';
import { ChainHud } from './hud.ts';
import { chooseCell, obeyKey } from './keyboard.ts';
import { sentences, spokenGoals, spokenMove, spokenOpening } from './narration.ts';
import { type Held, isOwn, type OwnPhase, type Phase, PLAYING } from './phase.ts';
import type { Play } from './play.ts';
import { Replay } from './replay.ts';
import { SavedGame } from './saved-game.ts';
import { strings } from './strings.ts';
import { type Guide, Teacher } from './teacher.ts';

const LOOK_AT_LAST_MOVE_MILLISECONDS = 1200;

const loadEnding = () => import('./ending.tsx');

/** One level of Chain, from its opening to its dialog. */
export class ChainMode implements Mode {
  private readonly game: ChainGame;
  private readonly saved: SavedGame;
  private readonly hud: ChainHud;
  private readonly footer = mount('footer');
  private readonly teacher: Teacher;
  private readonly hint: Hint;
  private readonly unwatch?: () => void;
  private phase: Phase = PLAYING;
  /** Aborted when another game takes the board, to end the timers and downloads of this one. */
  private onBoard = new AbortController();
  /** The chain as last drawn: by the time that its move is told of, the engine has dropped it. */
  private drawn?: DrawnChain;
  /** As of `begin` or the last move. Asking the engine again would lengthen the fullest frames. */
  private level!: LevelJson;
  private state!: GameState;

  constructor(
    private readonly shell: Shell,
    private readonly play: Play,
    resume: Resume = 'none',
  ) {
    const game = new ChainGame(shell.engine);
    this.game = game;
    this.saved = new SavedGame(shell.engine, game, play);
    this.hud = new ChainHud(shell, game, play);
    this.teacher = new Teacher(play);
    this.hint = new Hint(shell.display, game, () => this.showFooter(), play.onHint);
    this.unwatch = play.slot?.watch(() => this.catchUp());
    setScenery(play.theme);
    const isResumed =
      resume !== 'none' && this.saved.resume() && (resume === 'any' || game.state().status === 'playing');
    if (!isResumed) this.saved.deal(play.seed);
    const replay = play.replay && new Replay(shell.display, game, play.replay, () => this.takeOver());
    this.begin(replay ? { kind: 'replaying', replay } : PLAYING);
  }

  get editorLink(): string | undefined {
    return this.play.slot && `./editor/#${levelLink(this.shell.engine, this.play.level).fragment}`;
  }

  get replay(): Replay | undefined {
    return 'replay' in this.phase ? this.phase.replay : undefined;
  }

  get isReplaying(): boolean {
    return !isOwn(this.phase);
  }

  offers(): Action[] {
    return this.play.offers?.(this.game) ?? [];
  }

  restart(seed = this.play.seed): void {
    if ('held' in this.phase) this.returnTo(this.phase.held);
    const restart = (): void => {
      const wasUnderWay = this.awaitsMove && this.state.movesLeft < this.level.moves;
      closeDialogs();
      this.switchGame(() => this.saved.deal(seed));
      if (wasUnderWay && this.wayBack()) toast(strings().lastGameKept);
    };
    if (this.play.occasion?.confirmRestart) this.play.occasion.confirmRestart(this.game, restart);
    else restart();
  }

  leave(): void {
    this.unwatch?.();
    if (this.play.slot?.game?.over) this.play.slot.forget();
    this.stop();
    this.hud.remove();
    this.footer.remove();
  }

  render(): void {
    this.hud.build(this.level, this.state);
    this.showFooter();
  }

  onNotices(notices: number): void {
    if (notices & Notice.moved) this.onMove();
    else if (notices & Notice.linked) this.onLink();
    if (notices & Notice.cascade) this.hud.skipCount();
    if (notices & Notice.tallied) this.hud.countOn();
    if (notices & Notice.threw) this.hud.showThrow();
    if (notices & Notice.blasted) this.shell.audio.vibrate(45);
    if (notices & Notice.shuffled) toast(strings().shuffling);
  }

  onSettled(): void {
    this.hud.finishCount();
    if (!isOwn(this.phase)) this.replay?.onSettled();
    else if (this.state.status === 'playing') this.awaitMove();
    else this.showEnding(this.phase);
  }

  onLayout(): void {
    this.hud.anchor();
  }

  onActivity(): void {
    hideBanner();
    if (this.awaitsMove && this.offersHints) this.hint.waitForPause();
    else this.hint.stopWaiting();
  }

  onKey(event: KeyboardEvent): boolean {
    const { phase } = this;
    if (event.key === 'Escape' && phase.kind === 'watching') this.returnTo(phase.held);
    // A friend's game or a day's is only watched, but a designer steps through the bot's.
    const replay = phase.kind === 'replaying' && !this.play.occasion ? phase.replay : undefined;
    return obeyKey(event, this.shell, { replay, askHint: () => this.askHint() });
  }

  onChoose(column: number, row: number): void {
    if (this.isReplaying) return;
    chooseCell(this.game, column, row);
    this.shell.display.update();
    this.onActivity();
  }

  private get awaitsMove(): boolean {
    return !this.isReplaying && this.state.status === 'playing';
  }

  private get offersHints(): boolean {
    return !this.teacher.isPointing && !this.play.occasion?.countsHints;
  }

  private begin(phase: Phase): void {
    const level = this.game.level();
    const state = this.game.state();
    const isNew = state.movesLeft === level.moves;
    const note = this.play.occasion?.openingNote?.();
    Object.assign(this, { phase, level, state });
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
  private catchUp(): void {
    if (isOwn(this.phase) && this.saved.isBehind) this.switchGame(() => this.saved.resume());
  }

  /** The move has resolved, and none of it has been drawn yet. */
  private onMove(): void {
    const before = this.state;
    const after = this.game.state();
    this.state = after;
    this.hint.cancel();
    if (this.replay) this.replay.onMove();
    else if (this.saved.keepMove(after, this.level, { before, drawn: this.drawn }))
      this.phase = { kind: 'ending', isRecord: true };
    // Well before it is needed, in case the connection drops. If this fails, `showEnding` tells.
    if (this.level.moves - after.movesLeft === 2) fetchAhead(loadEnding);
    const { drawn } = this;
    this.drawn = undefined;
    this.teacher.onMove({ cells: [], ...drawn, before, after });
    this.hud.showState(after);
    this.showFooter();
    announce(spokenMove(this.level, before, after, drawn?.parried));
  }

  private awaitMove(): void {
    const { teacher, level, state } = this;
    if (teacher.onSettled(state)) announce(sentences(spokenGoals(level, state), teacher.tip?.text));
    this.showFooter();
    this.hint.onSettled();
    if (this.offersHints) this.hint.waitForPause();
  }

  private onLink(): void {
    this.drawn = this.game.drawn();
    this.hud.showChain(this.drawn);
    if (this.drawn.cells.length > 0) this.shell.audio.vibrate(8);
  }

  private askHint(): void {
    hideBanner();
    if (this.awaitsMove) void this.hint.request();
  }

  private showFooter(): void {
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
    const { shell, game, play } = this;
    const { signal } = this.onBoard;
    const isRecord = phase.kind !== 'playing' && phase.isRecord;
    this.phase = { kind: 'ended', isRecord };
    const ending = {
      game,
      play,
      isRecord,
      wayBack: this.wayBack(),
      replay: this.replayAction(),
      dealAgain: (seed = freshSeed()) => this.restart(seed),
      restart: () => this.restart(),
      review: () => this.review(),
    };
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
    this.teacher.point(guide);
    this.onActivity();
    announce(sentences(spokenOpening(this.level, this.state), guide.spoken));
  }

  private takeOver(): void {
    this.phase = PLAYING;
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
