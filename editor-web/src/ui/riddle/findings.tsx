/** A riddle's openings, and the cells that would mend it. Pointing at one shows it on the board. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Repair, Verdict } from '#game';
import { playedText } from '../../commands/levels.ts';
import { afterRender, focusOn } from '../../focus.ts';
import { useStudy } from '../../jobs/use-study.ts';
import { redraw } from '../../model/edits.ts';
import { cellNamed, paint } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { inkName, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, Icon, InkArt } from '../controls/index.ts';
import { StudyProgress } from '../difficulty/fold.tsx';
import { MarkingRow } from '../difficulty/marking-row.tsx';
import { withMoves } from './use-verdict.ts';

const ROWS_AT_ONCE = 4;

function Rows({ children }: { children: JSX.Element[] }): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      <ol class="suggestions">{children.slice(0, shown)}</ol>
      {children.length > shown && <Button label={t().riddle.more} look="quiet" onClick={() => setShown(shown * 3)} />}
    </>
  );
}

function stepThrough(moves: string[], number: number): void {
  const level = withMoves(playedText(), Math.max(moves.length, Number(library.inspection.fields.moves)));
  view.set({ playtest: { level, watched: { title: t().riddle.opening({ number }), seed: 0, moves, isPaused: true } } });
}

export const Openings = ({ verdict }: { verdict: Verdict }): JSX.Element => (
  <div class="part openings">
    <h3>{t().riddle.openingsTitle}</h3>
    <Rows>
      {verdict.wins.map(({ moves, moves: [first = ''] }, index) => (
        <MarkingRow key={first} cells={first.split('-')} onClick={() => stepThrough(moves, index + 1)}>
          <Icon name="step" />
          <span translate={false}>{first.replaceAll('-', ' ')}</span>
        </MarkingRow>
      ))}
    </Rows>
  </div>
);

function RepairRow({ repair: { cell, sign, shortest, openings } }: { repair: Repair }): JSX.Element {
  const ink = { layer: 'sign', letter: sign } as const;
  function apply(): void {
    library.edit(redraw((grid) => paint(grid, [cellNamed(cell)], ink)));
    // The list is about to go.
    afterRender(() => focusOn('.riddle-verdict'));
  }
  return (
    <MarkingRow cells={[cell]} onClick={apply}>
      <InkArt ink={ink} />
      <span>
        {cell}: {inkName(ink)} <small>{t().riddle.outcome({ moves: shortest, openings })}</small>
      </span>
    </MarkingRow>
  );
}

/** `shortest` is null if the riddle has no win within its moves. */
export function Repairs({ shortest, openings }: Pick<Verdict, 'shortest' | 'openings'>): JSX.Element {
  const state = useStudy('repairRiddle', { level: library.inspection.rules, shortest });
  // A riddle that has one opening already gains only by a longer win.
  const repairs = state?.found?.filter((repair) => openings !== 1 || repair.shortest > (shortest ?? 0)) ?? [];
  return (
    <div class="part repairs">
      <h3>{t().riddle.repairsTitle[shortest === null ? 'win' : openings > 1 ? 'opening' : 'longer']}</h3>
      <Rows>
        {repairs.map((repair) => (
          <RepairRow key={repair.cell + repair.sign} repair={repair} />
        ))}
      </Rows>
      {state?.progress === 1 && state.found && repairs.length === 0 && <p class="note">{t().riddle.noRepair}</p>}
      <StudyProgress state={state} />
    </div>
  );
}
