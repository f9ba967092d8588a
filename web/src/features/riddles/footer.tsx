import './riddle.css';
import type { JSX } from 'preact';
import { texts } from '#texts/riddles.ts';
import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { Button } from '../../kit/button.tsx';
import { showNotice } from '../../kit/dialogs.tsx';
import { Rewards } from '../chain/rewards.tsx';
import { strings } from '../chain/strings.ts';
import type { Advice } from './advice.ts';

const cellsOf = (move: string): string[] => move.split('-');

/** With `isSpoken`, it names the cells that the board points at. */
export function adviceText(advice: Advice, isSpoken = false): string {
  const text = texts().advice;
  if (advice.kind === 'goBack') return text.goBack({ after: advice.after });
  if (isSpoken && advice.kind === 'start') return text.startAt({ cell: cellsOf(advice.move)[0] ?? '' });
  if (isSpoken && advice.kind === 'chain') return strings().hint({ cells: cellsOf(advice.move).join(', ') });
  return text[advice.kind];
}

export const lossText = ({ status, stuck }: GameState): string | undefined =>
  status === 'lost' ? texts()[stuck ? 'stuck' : 'outOfMoves'] : undefined;

/** A ring around the cell where the hinted chain begins. */
export function StartMark({ move }: { move: string }): JSX.Element {
  const place = { '--column': move.charCodeAt(0) - 'a'.charCodeAt(0), '--row': Number.parseInt(move.slice(1), 10) - 1 };
  return <i id="riddle-start" style={place} />;
}

interface FooterProps {
  level: LevelJson;
  state: GameState;
  tip?: string;
  advice?: Advice;
  canRedo: boolean;
  /** To the position after so many moves. */
  goTo(moves: number): void;
  askHint(): void;
}

export function Footer({ level, state, tip, advice, canRedo, goTo, askHint }: FooterProps): JSX.Element {
  const text = texts();
  const made = level.moves - state.movesLeft;
  const isWon = state.status === 'won';
  const line = advice ? adviceText(advice) : lossText(state);
  const words = <span dir="auto">{line ?? tip}</span>;
  return (
    <div id="riddle-footer" data-lost={state.status === 'lost' ? '' : undefined}>
      <div id="riddle-line" class={(line ?? tip) && !isWon ? 'strip' : undefined}>
        {line && words}
        {/* A long tip is cut to the lines that fit. Pressing it shows the whole. */}
        {!line && tip && !isWon && (
          <Button
            look="plain"
            label=""
            isTool
            aria-haspopup="dialog"
            run={() => showNotice(strings().authorsTip, <p dir="auto">{tip}</p>)}
          >
            {words}
          </Button>
        )}
        {advice?.kind === 'goBack' && (
          <Button look="button primary small" label={text.goBack} isTool run={() => goTo(advice.after)} />
        )}
      </div>
      <div id="riddle-tools">
        <Button
          id="riddle-undo"
          look="round"
          icon="undo"
          label={strings().undo}
          isTool
          aria-keyshortcuts="Z"
          disabled={made === 0 || isWon}
          run={() => goTo(made - 1)}
        />
        <Button
          look="round"
          icon="redo"
          label={text.redo}
          isTool
          aria-keyshortcuts="Y"
          disabled={!canRedo}
          run={() => goTo(made + 1)}
        />
        <div id="rewards">
          <Rewards level={level} />
        </div>
        <Button
          id="hint-button"
          look="round"
          icon="hint"
          label={strings().askHint}
          isTool
          aria-keyshortcuts="H"
          data-thinking={advice?.kind === 'thinking'}
          disabled={isWon}
          run={askHint}
        />
      </div>
    </div>
  );
}
