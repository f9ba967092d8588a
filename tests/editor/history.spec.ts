import { expect, test } from '@playwright/test';
import { History } from '../../editor-web/src/model/history.ts';

function counter() {
  const state = { total: 0 };
  const history = new History<{ add: number }>(
    ({ add }) => {
      state.total += add;
      return { add: -add };
    },
    (earlier, later) => ({ add: earlier.add + later.add }),
  );
  return { state, history };
}

test('a gesture is one step, until it ends or another begins', () => {
  const { state, history } = counter();
  history.perform({ add: 1 }, 'a');
  history.perform({ add: 2 }, 'a');
  history.perform({ add: 4 }, 'b');
  history.endGesture();
  history.perform({ add: 8 }, 'b');
  history.perform({ add: 16 });
  history.perform({ add: 32 });
  const totals = [];
  for (; history.canUndo; history.undo()) totals.push(state.total);
  for (; history.canRedo; history.redo()) totals.push(state.total);
  expect(totals).toEqual([63, 31, 15, 7, 3, 0, 3, 7, 15, 31]);
});

test('a new step forgets what was undone, and the oldest of 1,001 steps is dropped', () => {
  const { state, history } = counter();
  history.perform({ add: 5 });
  history.undo();
  for (let step = 0; step < 1001; step++) history.perform({ add: 1 });
  expect(history.canRedo).toBe(false);
  while (history.canUndo) history.undo();
  expect(state.total).toBe(1);
});

test('a cancelled gesture leaves no trace, and what could be redone still can', () => {
  const { state, history } = counter();
  history.perform({ add: 1 });
  history.perform({ add: 2 });
  history.undo();
  for (const add of [4, 8]) history.perform({ add }, 'palm');
  for (const _ of [1, 2]) history.cancelGesture();
  expect(state.total).toBe(1);
  history.redo();
  expect([state.total, history.canRedo]).toEqual([3, false]);
});
