import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { texts } from '#texts/riddle-book.ts';
import { startModule } from '../../scripts/lib/modules.ts';
import { riddleHint } from '../../web/src/engine/riddles.ts';
import { firstAdvice, nextAdvice } from '../../web/src/features/riddles/advice.ts';
import { onSolving, riddles } from '../../web/src/features/riddles/records.ts';
import { riddleRoute } from '../../web/src/features/riddles/routes.ts';

/** Only the blue row first lets the reds meet. */
const level = { version: 3, moves: 2, refill: false, goals: [{ type: 'sweep' }], board: ['rrr', 'bbb', 'r#r'] };

test('hints come in steps, and say where a lost riddle could last be won', async () => {
  const core = await startModule('core');
  const adviceAfter = (moves: string[], riddle = level) =>
    firstAdvice(riddleHint(core, JSON.stringify(riddle), moves), moves.length);
  expect(adviceAfter([]).kind).toBe('start');
  const onTrack = adviceAfter(['a2-b2-c2']);
  const steps = [onTrack, nextAdvice(onTrack), nextAdvice(nextAdvice(onTrack))];
  expect(steps.map(({ kind }) => kind)).toEqual(['canWin', 'start', 'chain']);
  expect(adviceAfter(['a1-b1-c1'])).toMatchObject({ kind: 'goBack', after: 0, move: expect.stringContaining('b2') });
  expect(adviceAfter([], { ...level, moves: 1 })).toEqual({ kind: 'neverWon' });
  expect(firstAdvice({ proved: false, after: null, win: [] }, 1), 'nothing is claimed').toEqual({ kind: 'gaveUp' });
});

test('a riddle is unaided only if it was solved before any hint, and stays so', () => {
  for (const [events, standing] of Object.entries({
    s: 'unaided',
    sh: 'unaided',
    h: 'hinted',
    hs: 'solved',
    hss: 'solved',
  })) {
    for (const event of events) void riddles.add(events, event === 'h' ? 'hinted' : onSolving(riddles.get(events)));
    expect(riddles.get(events), events).toBe(standing);
  }
});

test('a route names a number, a day, or neither', () => {
  const read = (text: string) => riddleRoute.read(text, undefined);
  expect(['riddle', 'riddle=17', 'riddle=2027-01-05).', 'riddles'].map(read)).toEqual([
    {},
    { which: '17' },
    { which: '2027-01-05' },
    undefined,
  ]);
});

test("the catalogs have the chapters' and the lessons' words from their files", () => {
  const chapter = JSON.parse(readFileSync('levels/riddles/01-first-steps.json', 'utf8'));
  for (const { id, name, tip } of [chapter, ...chapter.levels]) {
    expect(texts('ru')[id]).toEqual({ name: name.ru, tip: tip.ru });
  }
});
