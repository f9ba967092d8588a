import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { spriteImage } from '../../kit/art.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { byId, element, setAttributes, setText } from '../../kit/dom.ts';
import { toolButton } from '../../kit/tool-button.ts';
import { spokenReach } from './narration.ts';
import type { Mark, Play } from './play.ts';
import { rewardsView } from './rewards-view.ts';
import { strings } from './strings.ts';
import type { Tip } from './tip.ts';

/** On the smallest phone, such a board leaves no room under it for a challenge's mark. */
const TALL_BOARD_ROWS = 10;

interface FooterActions {
  hint(): void;
  /** Starts or stops the replay of a challenge. */
  toggleReplay(): void;
}

export interface FooterContents {
  state: GameState;
  tip?: Tip;
  isReplaying: boolean;
  isThinking: boolean;
}

/** What is under the board: the next star, the rewards, the tip, Hint, and a challenge's mark. */
export class Footer {
  private readonly reachShort = element('span', { class: 'short' });
  private readonly reachLong = element('span', { class: 'long' });
  private readonly stars = element('span', { class: 'stars' }, element('i'), element('i'), element('i'));
  private readonly reach = element('p', { id: 'reach', role: 'img' }, this.stars, this.reachShort, this.reachLong);
  private readonly rewards = element('div', { id: 'rewards' });
  private readonly tip = element('p', { id: 'tip', class: 'strip' });
  private readonly mark = element('b');
  private readonly score = element('span');
  private readonly hint: HTMLElement;
  private readonly watch: HTMLElement;
  private readonly root: HTMLElement;
  private readonly toBeat: Mark | undefined;
  private tipText?: string;

  constructor(play: Play, { hint, toggleReplay }: FooterActions) {
    this.toBeat = play.challenge ?? play.mark;
    this.hint = toolButton({ id: 'hint-button', class: 'round', 'data-icon': 'hint', 'aria-keyshortcuts': 'H' }, hint);
    this.watch = toolButton({ id: 'challenge-watch', class: 'round' }, toggleReplay);
    this.watch.hidden = !play.challenge;
    const mark = element('span', { id: 'challenge-text' }, this.mark, ' ', this.score);
    this.root = element(
      'div',
      { id: 'chain-footer' },
      element('div', { id: 'advice' }, this.reach, this.tip, this.rewards, this.hint),
      element('p', { id: 'challenge', class: 'strip', hidden: this.toBeat ? undefined : '' }, mark, this.watch),
    );
    byId('footer').append(this.root);
  }

  remove(): void {
    this.root.remove();
  }

  /** For a new level or language. */
  build(level: LevelJson): void {
    const view = rewardsView(level);
    this.rewards.replaceChildren(view ?? '');
    this.root.toggleAttribute('data-rewards', view !== undefined);
    this.root.toggleAttribute('data-tall-board', level.board.length >= TALL_BOARD_ROWS);
  }

  /** Runs on every move, so it touches only what has changed. */
  show({ state, tip, isReplaying, isThinking }: FooterContents): void {
    const text = strings();
    const isOver = state.status !== 'playing';
    this.reach.toggleAttribute('hidden', isOver);
    if (!isOver) {
      setAttributes(this.reach, { 'data-stars': state.reach.stars, 'aria-label': spokenReach(state) });
      this.stars.hidden = state.practice;
      setText(this.reachShort, state.practice ? text.practice : text.reachShort({ moves: state.reach.within }));
      setText(this.reachLong, state.practice ? text.practice : text.reachLong({ moves: state.reach.within }));
    }
    this.showTip(isOver ? undefined : tip);
    // Not `disabled`, which would drop the focus.
    setAttributes(this.hint, {
      'aria-label': text.askHint,
      'aria-disabled': isOver || isReplaying,
      'data-thinking': isThinking,
    });
    if (!this.toBeat) return;
    setText(this.mark, text.markToBeat({ movesLeft: this.toBeat.movesLeft, score: this.toBeat.score }));
    setText(this.score, (isReplaying ? text.friendsScore : text.yourScore)({ score: state.score }));
    setAttributes(this.watch, {
      'aria-label': isReplaying ? text.stopWatching : text.watch,
      'data-icon': isReplaying ? 'close' : 'play',
    });
  }

  private showTip(tip: Tip | undefined): void {
    this.root.toggleAttribute('data-tip', tip !== undefined);
    if (tip?.text === this.tipText) return;
    this.tipText = tip?.text;
    if (!tip) this.tip.replaceChildren();
    else if (tip.isAuthors) this.tip.replaceChildren(authorsWords(tip.text));
    else this.tip.replaceChildren(tip.sprite ? spriteImage(tip.sprite) : '', tip.text);
  }
}

/** Cut to the lines that fit. Pressing them shows the whole. */
function authorsWords(words: string): HTMLElement {
  const button = toolButton({ 'aria-haspopup': 'dialog' }, () =>
    showNotice(strings().authorsTip, element('p', { class: 'authors-words', dir: 'auto' }, words)),
  );
  button.append(element('span', { class: 'authors-words', dir: 'auto' }, words));
  return button;
}
