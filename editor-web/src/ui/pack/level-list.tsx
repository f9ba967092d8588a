import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gradeOf } from '#game';
import { deleteLevel, moveLevel } from '../../commands/levels.ts';
import { seriesOf } from '../../jobs/series.ts';
import { SURVEY_GAMES, useGames } from '../../jobs/use-games.ts';
import { inspect } from '../../model/draft.ts';
import { missileOf } from '../../model/edits.ts';
import { widthOf } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { percent, t, titleOf } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Icon, Sprite } from '../controls/index.ts';
import { Thumbnail } from './pictures.tsx';
import { ROW_HEIGHT, useReorder } from './use-reorder.ts';

const SPARE_ROWS = 2;

const skilledAt = (id: string) => seriesOf(inspect(library.draftOf(id)), 'skilled');

function RowContents({ id, index }: { id: string; index: number }): JSX.Element {
  const draft = library.draftOf(id);
  const { grid, fields, playable, isRiddle } = inspect(draft);
  const winRate = skilledAt(id)?.winRate;
  const [title, throws] = [titleOf(draft), missileOf(fields)];
  return (
    <>
      <Thumbnail grid={grid} size={52} />
      {throws && <Sprite name={`foe-${throws}`} />}
      <span class="level-text">
        <span class={title ? 'level-name' : 'level-name untitled'}>
          <span class="level-number">{index + 1}</span> <span dir="auto">{title || t().untitled}</span>
        </span>
        <span class="level-facts">
          {!playable && <span class="badge error">{t().hasErrors}</span>}
          {playable && isRiddle && <span class="badge riddle">{t().riddle.title}</span>}
          {winRate !== undefined && (
            <span class={`badge ${gradeOf(winRate)}`} title={t().skilledWins}>
              <Icon name="robot" />
              <span class="unseen">{t().skilledWins} </span>
              {percent(winRate)}
            </span>
          )}{' '}
          {playable ? t().moveCount({ count: Number(fields.moves) }) : `${widthOf(grid)}×${grid.length}`}
        </span>
      </span>
      <span class="grip">
        <Icon name="grip" />
      </span>
    </>
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -8, PageDown: 8, Home: -Infinity, End: Infinity }[event.key];
  if (steps && event.altKey) moveLevel(library.openIndex + steps);
  else if (steps) library.openAt(library.openIndex + steps);
  else if (event.key === 'Delete' || event.key === 'Backspace') event.repeat || deleteLevel();
  else if (event.key === 'Enter') view.set({ panel: 'board' });
  else return;
  event.preventDefault();
}

/** Only the rows in sight exist, so 500 levels cost no more than ten. */
export function LevelList(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [firstInSight, setFirstInSight] = useState(0);
  const [rowsInSight, setRowsInSight] = useState(0);
  const { drag, begin } = useReorder();
  const { ids, openId, openIndex } = library;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([box]) =>
      setRowsInSight(Math.ceil((box?.contentRect.height ?? 0) / ROW_HEIGHT)),
    );
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!list.current) return;
    const [top, { scrollTop, clientHeight }] = [openIndex * ROW_HEIGHT, list.current];
    list.current.scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
  }, [openId, openIndex, rowsInSight]);

  const isShown = (id: string, index: number): boolean =>
    id === openId ||
    id === drag?.id ||
    (index >= firstInSight - SPARE_ROWS && index <= firstInSight + rowsInSight + SPARE_ROWS);
  const rows = ids.flatMap((id, index) => (isShown(id, index) ? { id, index } : []));
  const wishes = rows.map(({ id }) => ({ series: skilledAt(id), games: SURVEY_GAMES }));
  useGames('list', rowsInSight > 0 ? wishes : []);

  return (
    <div
      ref={list}
      class="level-list"
      role="listbox"
      tabIndex={0}
      aria-label={t().panels.levels}
      aria-activedescendant={`level-${openIndex}`}
      style={{ '--row': `${ROW_HEIGHT}px`, '--count': ids.length, '--gap': drag?.gap }}
      data-dragging={drag && ''}
      onScroll={({ currentTarget }) => setFirstInSight(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
      onKeyDown={onKeyDown}
    >
      {rows.map(({ id, index }) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys.
        <div
          key={id}
          id={`level-${index}`}
          class={id === drag?.id ? 'level-row dragged' : 'level-row'}
          role="option"
          aria-selected={id === openId}
          aria-posinset={index + 1}
          aria-setsize={ids.length}
          style={{ '--index': index }}
          onPointerDown={(event) => list.current && begin(event, list.current, id)}
          onClick={() => (id === openId ? view.set({ panel: 'board' }) : library.openAt(library.ids.indexOf(id)))}
        >
          <RowContents id={id} index={index} />
        </div>
      ))}
    </div>
  );
}
