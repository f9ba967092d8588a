import type { JSX } from 'preact';
import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { spriteUrl } from '../../kit/art.ts';
import { type Action, Button } from '../../kit/button.tsx';
import { showNotice } from '../../kit/dialogs.tsx';
import { movesToKeep, spokenReach } from './narration.ts';
import type { Mark } from './play.ts';
import { Rewards, showsRewards } from './rewards.tsx';
import { strings } from './strings.ts';
import type { Tip } from './tip.ts';

/** On the smallest phone, such a board leaves no room under it for a challenge's mark. */
const TALL_BOARD_ROWS = 10;

interface FooterProps {
  level: LevelJson;
  state: GameState;
  tip?: Tip;
  /** Absent while there is no move of the player's to hint at. */
  askHint?(): void;
  isThinking: boolean;
  /** To the game that Restart or practice has put aside. */
  wayBack?: Action;
  toBeat?: Mark;
  /** Starts or stops the replay of a challenge. */
  replay?: Action;
  isFriendsGame: boolean;
}

/** The most stars that a win can still earn, and the moves that it must leave for them. */
function Reach({ state }: { state: GameState }): JSX.Element {
  const text = strings();
  const moves = movesToKeep(state);
  return (
    <p id="reach" role="img" data-stars={state.reach.stars} aria-label={spokenReach(state)}>
      <span class="stars" hidden={state.practice}>
        <i />
        <i />
        <i />
      </span>
      <span class="short">{state.practice ? text.practice : text.reachShort({ moves })}</span>
      <span class="long">{state.practice ? text.practice : text.reachLong({ moves })}</span>
    </p>
  );
}

/** It is cut to the lines that fit. Pressing it shows the whole. */
export function LongTip({ text }: { text: string }): JSX.Element {
  const words = (
    <span class="authors-words" dir="auto">
      {text}
    </span>
  );
  return (
    <Button look="plain" label="" isTool aria-haspopup="dialog" run={() => showNotice(strings().authorsTip, words)}>
      {words}
    </Button>
  );
}

export function HintButton({ askHint, isThinking }: Pick<FooterProps, 'askHint' | 'isThinking'>): JSX.Element {
  const hint = { id: 'hint-button', icon: 'hint', label: strings().askHint, run: () => askHint?.() };
  return <Button {...hint} look="round" isTool aria-keyshortcuts="H" data-thinking={isThinking} disabled={!askHint} />;
}

/** What is under the board. It is drawn on every move. */
export function Footer(props: FooterProps): JSX.Element {
  const { level, state, askHint, wayBack, toBeat, replay } = props;
  const text = strings();
  const hasRewards = showsRewards(level);
  const isPlaying = state.status === 'playing';
  const tip = isPlaying ? props.tip : undefined;
  return (
    <div
      id="chain-footer"
      data-tip={tip && ''}
      data-rewards={hasRewards ? '' : undefined}
      data-tall-board={level.board.length >= TALL_BOARD_ROWS ? '' : undefined}
    >
      <div id="advice">
        {wayBack && <Button {...wayBack} id="way-back" look="round" isTool title={wayBack.label} />}
        {isPlaying && <Reach state={state} />}
        {tip && (
          <p id="tip" class="strip">
            {tip.sprite && <img src={spriteUrl(tip.sprite)} alt="" />}
            {tip.isAuthors ? <LongTip text={tip.text} /> : tip.text}
          </p>
        )}
        {hasRewards && (
          <div id="rewards">
            <Rewards level={level} />
          </div>
        )}
        <HintButton askHint={askHint} isThinking={props.isThinking} />
      </div>
      {toBeat && (
        <p id="challenge" class="strip">
          <span id="challenge-text">
            <b>{text.markToBeat({ movesLeft: toBeat.movesLeft, score: toBeat.score })}</b>{' '}
            <span>{(props.isFriendsGame ? text.friendsScore : text.yourScore)({ score: state.score })}</span>
          </span>
          {replay && <Button {...replay} id="challenge-watch" look="round" isTool />}
        </p>
      )}
    </div>
  );
}
