import { expect, test } from '@playwright/test';
import { texts } from '#texts/review.ts';
import type { MoveReview, ReviewTotal } from '../../web/src/engine/review.ts';
import { chances, gameVerdict, moveVerdict, parNote } from '../../web/src/features/chain/review/verdict.ts';

const [english, russian] = [texts('en'), texts('ru')];
const total: ReviewTotal = {
  par: 9,
  moves: 14,
  needed: 0,
  skill: -3.2,
  luck: -1.8,
  excused: 0,
  margin: 1,
  unwon: 0,
  horizon: 42,
  winnable: true,
};
const unclear: MoveReview = {
  ...{ move: 'a1', needed: 5, skill: -4, luck: 2 },
  ...{ better: null, gain: null, mistake: false, clearSkill: false, clearLuck: false },
  ...{ reasons: [], chance: null, betterChance: null, excused: false },
};
const mistake = (skill: number): MoveReview => ({ ...unclear, skill, mistake: true, better: 'b1', gain: 1 });

test('a game is told in whole moves, with its costliest mistake', () => {
  const lines = [unclear, mistake(-0.6), mistake(-1.44)];
  expect(gameVerdict(english, total, lines)).toBe(
    'The refills cost you 2 moves. Your choices lost 3 moves to the bot. Move 3 cost 1.4 moves.',
  );
  expect(gameVerdict(russian, { ...total, luck: 5.2, skill: 1.2 }, lines)).toBe(
    'Новые фишки сберегли вам 5 ходов. Вы сыграли на 1 ход лучше бота. На ходу 3 вы потеряли 1,4 хода.',
  );
});

test('the places that mistakes leave go to the biggest chances, which are not called mistakes', () => {
  const chance = (gain: number): MoveReview => ({ ...unclear, skill: 0, better: 'b1', gain });
  const lines = [chance(0.5), chance(2), chance(3.8), chance(1)];
  expect(gameVerdict(english, total, lines)).toContain('No move was a clear mistake. Move 3 had a chain that was 3.8');
  expect(chances([...lines, mistake(-1)]).map(({ step }) => step)).toEqual([3, 2]);
  expect(chances([chance(0.5)])).toEqual([]);
});

test('nothing within the noise is told as known', () => {
  expect(gameVerdict(english, { ...total, margin: 3.5 }, [unclear])).toBe(
    'The refills made no clear difference. You chose about as well as the bot. No move was a clear mistake.',
  );
  expect(moveVerdict(english, unclear, true)).toEqual({ choice: english.noBetter });
  expect(moveVerdict(english, { ...unclear, clearSkill: true }, true)).toEqual({ choice: english.noBetter });
});

test('a better chain through the same cells is told as a better end', () => {
  const verdictOn = (better: string) =>
    moveVerdict(english, { ...mistake(-2), move: 'a1-b1-c1', better, gain: 2 }, true).better;
  expect(verdictOn('c1-b1-a1')).toBe('Ending it at the gold ring is 2 moves better.');
  expect(verdictOn('c1-b1-a2')).toBe('The gold chain is 2 moves better.');
});

test('a game that the bot cannot finish gets no figures', () => {
  expect(gameVerdict(english, { ...total, winnable: false }, [mistake(-150)])).toBe(english.uncountable);
  expect(JSON.stringify(moveVerdict(english, mistake(-150), false))).not.toMatch(/\d/);
});

test('a game that ran into a dead end says how that is counted', () => {
  expect(parNote(english, { ...total, needed: 42, unwon: 1, margin: 0 })).toBe(
    'From this opening, with average refills, the bot needs about 9 moves. After your 14, it could no longer win. ' +
      'A game that it cannot win counts as 42 moves.',
  );
});

test('near the limit a move is told by its chance, and one that nothing could better is not blamed', () => {
  const hopeless = { ...unclear, chance: 0, excused: true };
  expect(moveVerdict(english, hopeless, true)).toEqual({ choice: english.noWinFound });
  expect(gameVerdict(english, { ...total, excused: -3 }, [hopeless])).toContain(english.gameSkill.none);
  const missed: MoveReview = { ...mistake(-1), chance: 0, betterChance: 1, reasons: [{ kind: 'wins' }] };
  expect(moveVerdict(english, missed, true).better).toBe('The gold chain would have won.');
  expect(gameVerdict(english, total, [mistake(-3), missed])).toContain(
    'Move 2 took your chance to win from 100% to 0%.',
  );
});

test('a better chain is explained by what differs, or else by its gain alone', () => {
  const reasons: MoveReview['reasons'] = [{ kind: 'goal', subject: 'ice', count: 3 }, { kind: 'holdsBack' }];
  const why = (text: typeof english, given = reasons) =>
    moveVerdict(text, { ...mistake(-2), reasons: given }, true).why;
  expect(why(english)).toBe('It breaks 3 more ice blocks and stops the bramble.');
  expect(why(russian)).toBe('Она разбивает на 3 льдины больше и останавливает терновник.');
  expect(why(english, [])).toBeUndefined();
});
