import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { layOut, WIDTH, WONDER_SIZE, WONDER_SPOTS } from '../../web/src/features/campaign/road.ts';
import { awakeningAt } from '../../web/src/features/campaign/thresholds.ts';
import { WONDERS } from '../../web/src/features/campaign/wonders.ts';

const shipped = campaignFiles('levels');
const episodes = [...new Set(shipped.map(({ episodeId }) => episodeId))];
const lengthOf = (episode: string): number => shipped.filter(({ episodeId }) => episodeId === episode).length;
const sheetOf = (episode: string): string => readFileSync(`web/assets/scenery/wonders-${episode}.svg`, 'utf8');

test('a wonder wakes at its star and no sooner, and the backdrop comes with the fifth', () => {
  expect(awakeningAt(0, 15).needs).toEqual([4, 11, 19, 28, 38]);
  const stars = [0, 3, 4, 10, 11, 27, 28, 37, 38, 45];
  expect(stars.map((count) => awakeningAt(count, 15).awake)).toEqual([0, 0, 1, 1, 2, 3, 4, 4, 5, 5]);
  expect([0, 37, 38, 45].map((count) => awakeningAt(count, 15).toGo)).toEqual([38, 1, 0, 0]);
  expect(awakeningAt(0, 0), 'an episode that is not there').toMatchObject({ awake: 0, toGo: 1 });
});

test('in every episode any four wins wake the first, one win wakes one at most, and the last takes replaying', () => {
  for (const levels of episodes.map(lengthOf)) {
    const awakeAt = (stars: number): number => awakeningAt(stars, levels).awake;
    expect([4, levels * 2, levels * 3].map(awakeAt)).toEqual([1, 4, 5]);
    for (let stars = 0; stars <= levels * 3; stars++) expect(awakeAt(stars + 3) - awakeAt(stars)).toBeLessThan(2);
  }
});

test('each episode has five wonders of its own, and its sheet draws each cell where the page cuts it out', () => {
  expect(Object.keys(WONDERS)).toEqual(episodes);
  expect(new Set(Object.values(WONDERS).flatMap((wonders) => wonders.map(({ id }) => id))).size).toBe(50);
  for (const [episode, wonders] of Object.entries(WONDERS)) {
    const drawn = [...sheetOf(episode).matchAll(/^<g transform="translate\((\d+) (\d+)\)"><g id="([\w-]+)">/gm)];
    const wanted = wonders.flatMap(({ id, layers }, row) =>
      ['asleep', ...layers.map((_, index) => index + 1)].map((cell, column) => [`${id}-${cell}`, column, row]),
    );
    expect(drawn.map(([, x, y, id]) => [id, (Number(x) - 60) / 120, (Number(y) - 60) / 120])).toEqual(wanted);
    expect(wonders.filter(({ layers }) => layers.every(([cue]) => cue === 'still'))).toEqual([]);
  }
});

test('wonders stay inside the map, and clear of the levels on the narrowest phone', () => {
  const levelRadius = (23 * WIDTH) / 320;
  const radius = WONDER_SIZE / 2;
  for (const spot of WONDER_SPOTS) {
    expect(Math.abs(spot.x - WIDTH / 2) + radius).toBeLessThanOrEqual(WIDTH / 2);
    for (const { points } of episodes.map((episode) => layOut(lengthOf(episode), false))) {
      const nearest = Math.min(...points.map(({ x, y }) => Math.hypot(x - spot.x, y - spot.y)));
      expect(nearest, `${spot.x}, ${spot.y}`).toBeGreaterThan(radius + levelRadius);
    }
  }
});

test('all the sheets are under 60 KB gzipped', () => {
  expect(episodes.reduce((sum, episode) => sum + gzipSync(sheetOf(episode)).length, 0)).toBeLessThan(60_000);
});
