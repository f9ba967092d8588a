import './riddle.css';
import type { JSX } from 'preact';
import { texts } from '#texts/riddles.ts';
import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { Button } from '../../kit/button.tsx';
import { HintButton, LongTip } from '../chain/footer.tsx';
import { cellsOf, placeOf, spokenCells } from '../chain/moves.ts';
import { Rewards } from '../chain/rewards.tsx';
import { strings } from '../chain/strings.ts';
import type { Advice } from './advice.ts';

/** With `isSpoken`, it names the cells that the board points at. */
export function adviceText(advice: Advice, isSpoken = false): string {
  const text = texts().advice;
  if (advice.kind === 'goBack') return text.goBack({ after: advice.after });
  if (isSpoken && advice.kind === 'start') return text.startAt({ cell: cellsOf(advice.move)[0] ?? '' });
  if (isSpoken && advice.kind === 'chain') return strings().hint({ cells: spokenCells(advice.move) });
  return text[advice.kind];
}

export const lossText = ({ status, stuck }: GameState): string | undefined =>
  status === 'lost' ? texts()[stuck ? 'stuck' : 'outOfMoves'] : undefined;

/** A ring around the cell where the hinted chain begins. */
export function StartMark({ move }: { move: string }): JSX.Element {
  const { column, row } = placeOf(cellsOf(move)[0] ?? '');
  return <i id="riddle-start" style={{ '--column': column, '--row': row }} />;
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
  return (
    <div id="riddle-footer" data-lost={state.status === 'lost' ? '' : undefined}>
      <div id="riddle-line" class={(line ?? tip) && !isWon ? 'strip' : undefined}>
        {line ? <span dir="auto">{line}</span> : tip && !isWon && <LongTip text={tip} />}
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
        <HintButton askHint={isWon ? undefined : askHint} isThinking={advice?.kind === 'thinking'} />
      </div>
    </div>
  );
}
