import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { campaignStandings, FIRST_EDITION, ownGameStandings } from '../../web/src/features/campaign/standing.ts';
import { bestResult, mergeResult, results } from '../../web/src/features/chain/records.ts';
import { test } from '../support/fresh-store.ts';

/** The first fifteen stay, and the others are reversed, with a new level before each. */
const moved = [
  ...FIRST_EDITION.slice(0, 15),
  ...FIRST_EDITION.slice(15)
    .toReversed()
    .flatMap((id) => [`added-${id}`, id]),
];

function idsWhere(holds: (standing: { isLocked: boolean; isNew: boolean }) => boolean): string[] {
  const standings = campaignStandings(moved, bestResult);
  return moved.filter((_, index) => holds(standings[index]));
}

test('the first edition is the first sixty released levels', () => {
  const { levels } = JSON.parse(readFileSync('tests/fixtures/campaign-first-edition.json', 'utf8'));
  expect(FIRST_EDITION).toEqual(levels.map(({ id }) => id));
});

test('however far a player came in the release, every level that was open stays open', ({ device: _ }) => {
  for (const [index, id] of FIRST_EDITION.entries()) {
    void results.put(id, { stars: 1, score: 5, edition: 1 });
    // Winning it again must not make it a win of the new edition.
    mergeResult(id, { stars: 3, score: 9 });
    expect(idsWhere(({ isLocked }) => !isLocked)).toEqual(expect.arrayContaining(FIRST_EDITION.slice(0, index + 2)));
  }
  mergeResult('added-echo', { stars: 1, score: 5 });
  expect(idsWhere(({ isNew }) => isNew)).toEqual(moved.filter((id) => id.startsWith('added-') && id !== 'added-echo'));
});

test('a new player goes by the present order alone, and to them nothing is new', ({ device: _ }) => {
  for (const id of moved.slice(0, 17)) mergeResult(id, { stars: 1, score: 5 });
  expect(idsWhere(({ isLocked }) => !isLocked)).toEqual(moved.slice(0, 18));
  expect(idsWhere(({ isNew }) => isNew)).toEqual([]);
});

test('in a downloaded game, a level that comes twice opens nothing past its second place', () => {
  const open = (won: string) =>
    ownGameStandings([...'abac'], (id) => (won.includes(id) ? { stars: 1, score: 1, edition: 2 } : undefined))
      .map(({ isLocked }) => (isLocked ? '-' : 'o'))
      .join('');
  expect(['', 'a', 'ab'].map(open)).toEqual(['o---', 'oo--', 'oooo']);
});
