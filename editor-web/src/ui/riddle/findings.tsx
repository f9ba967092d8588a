/** A riddle's shortest win, its openings, and the cells that would mend it. Pointing at one shows it on the board. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Repair, Verdict } from '#game';
import { playedText } from '../../commands/levels.ts';
import { afterRender, focusOn } from '../../focus.ts';
import { useStudy } from '../../jobs/use-study.ts';
import { fitStars, redraw, setMoves } from '../../model/edits.ts';
import { cellNamed, paint } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { inkName, t } from '../../strings/index.ts';
import { Button, Icon, InkArt, startPlaytest, Terms } from '../controls/index.ts';
import { MarkingRow, StudyProgress } from '../difficulty/studies.tsx';

const ROWS_AT_ONCE = 4;

export const moveLimit = (): number => Number(library.inspection.fields.moves);
export const withMoves = (level: string, moves: number): string => JSON.stringify({ ...JSON.parse(level), moves });

function Rows({ children }: { children: JSX.Element[] }): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      <ol class="suggestions">{children.slice(0, shown)}</ol>
      {children.length > shown && <Button label={t().riddle.more} look="quiet" onClick={() => setShown(shown * 3)} />}
    </>
  );
}

function openingRow({ moves }: Verdict['wins'][number], index: number): JSX.Element {
  const cells = moves[0]?.split('-') ?? [];
  const watched = { title: t().riddle.opening({ number: index + 1 }), seed: 0, moves, isPaused: true };
  const stepThrough = (): void => startPlaytest(withMoves(playedText(), Math.max(moves.length, moveLimit())), watched);
  return (
    <MarkingRow key={moves[0]} cells={cells} onClick={stepThrough}>
      <Icon name="step" />
      <span translate={false}>{cells.join(' ')}</span>
    </MarkingRow>
  );
}

export function Solution({ shortest, openings, wins }: Verdict & { shortest: number }): JSX.Element {
  const measured = useStudy('gradeRiddle', shortest <= moveLimit() ? library.inspection.rules : undefined)?.found;
  const figures = [
    [t().riddle.shortest, shortest],
    [t().riddle.openings, openings],
    [t().riddle.grade, measured ? `${measured.grade}/5` : '–', t().riddle.gradeHint],
  ] as const;
  const fit = (): boolean => library.edit((level) => fitStars(setMoves(shortest)(level)));
  const fitted = shortest === moveLimit() && ({ look: 'quiet', icon: 'check', disabled: true } as const);
  return (
    <>
      <div class="part">
        <Terms class="riddle-figures" terms={figures} />
        <Button label={t().riddle.setMoves({ moves: shortest })} look="primary" {...fitted} onClick={fit} />
      </div>
      <div class="part openings">
        <h3>{t().riddle.openingsTitle}</h3>
        <Rows>{wins.map(openingRow)}</Rows>
      </div>
    </>
  );
}

function repairRow({ cell, sign, shortest, openings }: Repair): JSX.Element {
  const ink = { layer: 'sign', letter: sign } as const;
  function apply(): void {
    library.edit(redraw((grid) => paint(grid, [cellNamed(cell)], ink)));
    // The list is about to go.
    afterRender(() => focusOn('.riddle-verdict'));
  }
  return (
    <MarkingRow key={cell + sign} cells={[cell]} onClick={apply}>
      <InkArt ink={ink} />
      <span>
        {cell}: {inkName(ink)} <small>{t().riddle.outcome({ moves: shortest, openings })}</small>
      </span>
    </MarkingRow>
  );
}

export function Repairs(verdict: Verdict): JSX.Element {
  // A win that takes more than the riddle's moves is none.
  const shortest = verdict.shortest !== null && verdict.shortest <= moveLimit() ? verdict.shortest : null;
  const state = useStudy('repairRiddle', { level: library.inspection.rules, shortest });
  // A riddle that has one opening already gains only by a longer win.
  const aim = shortest === null ? 'win' : verdict.openings > 1 ? 'opening' : 'longer';
  const repairs = state?.found?.filter((repair) => aim !== 'longer' || repair.shortest > (shortest ?? 0)) ?? [];
  return (
    <div class="part repairs">
      <h3>{t().riddle.repairsTitle[aim]}</h3>
      <Rows>{repairs.map(repairRow)}</Rows>
      {state?.progress === 1 && state.found && repairs.length === 0 && <p class="note">{t().riddle.noRepair}</p>}
      <StudyProgress state={state} />
    </div>
  );
}
