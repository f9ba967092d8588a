import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { measureCells, type Study, suggestEdits, tuneLevel } from '../../web/src/engine/studies.ts';

const level = JSON.stringify({
  moves: 5,
  colors: ['red', 'green', 'blue', 'yellow'],
  goals: [{ type: 'clear', obstacle: 'ice' }],
  board: ['.....', '.i.i.', '..I..', '.....'],
  note: 'stays',
});
const input = { level, bot: 'skilled', seed: 1 } as const;

function finish<Found>(study: Study<Found>): { found: Found; progress: number[] } {
  const progress: number[] = [];
  for (let step = study.next(); ; step = study.next()) {
    if (step.done) return { found: step.value, progress };
    progress.push(step.value.progress);
  }
}

test('a study reports rising progress, and one left half done does not disturb the next', async () => {
  const core = await startModule('core');
  const tune = () => finish(tuneLevel(core, { ...input, target: 0.4, kept: ['moves'] }));
  const { found, progress } = tune();
  expect(progress.length).toBeGreaterThan(3);
  expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
  expect(progress.at(-1)).toBeLessThan(1);
  expect(JSON.parse(found.level)).toMatchObject({ moves: 5, note: 'stays' });
  expect(measureCells(core, input).next().done).toBe(false);
  expect(tune().found).toEqual(found);
  expect(core.ask('cf_step_study')).toEqual({ done: true, progress: 1, found: null });
});

test('a bad level or target is refused with its cause', async () => {
  const core = await startModule('core');
  expect(() => suggestEdits(core, { ...input, target: 1.5, kept: [] }).next()).toThrow(/1500/);
  expect(() => measureCells(core, { ...input, level: '{"moves": 0}' }).next()).toThrow(/moves/);
});
