import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { violations } from './support/axe.ts';
import { expect, test } from './support/game-page.ts';
import { plantOldRecords, storedRecords } from './support/store.ts';
import { winCampaignLevel } from './support/wins.ts';

const ids = campaignFiles('levels').map(({ id }) => id);
const threeStarsOn = (levels: string[]) =>
  Object.fromEntries(levels.map((id) => [`progress.${id}`, { version: 1, stars: 3, score: 9 }]));

test('stars wake a wonder, the map plays it once, and a woken episode lends its backdrop', async ({ game, page }) => {
  const picture = (id: string) => page.locator(`[data-wonder="${id}"] .wonder`);
  const loopsOf = (id: string) => picture(id).evaluate((box) => box.getAnimations({ subtree: true }).length);
  const shown = async () => (await storedRecords(page, 'told')).filter(({ key }) => /^wonder /.test(`${key}`)).length;
  await page.setViewportSize({ width: 320, height: 568 });
  await winCampaignLevel(game, ids[0]);
  await expect(page.locator('#next-wonder')).toHaveText('Next wonder Paper lanterns 1 star to go');
  const win = await winCampaignLevel(game, ids[1]);
  await expect(page.locator('#next-wonder')).toHaveText('A wonder wakes! Paper lanterns See it on the map');
  await expect(page.locator('#win .card')).toBeInViewport({ ratio: 1 });
  await page.locator('#win [data-icon="restart"]').tap();
  await game.settled();
  await game.play(...win.moves);
  await expect(page.locator('#next-wonder'), 'the same win again').toContainText('Next wonder Windmill');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.evaluate(() => location.assign('#menu'));
  await expect(picture('lanterns')).toHaveAttribute('data-state', 'waking');
  await expect(page.locator('#announcer')).toHaveText('Paper lanterns: awake');
  await expect(page.getByRole('img', { name: 'Windmill: asleep, 5 stars to go in this episode' })).toBeAttached();
  await expect.poll(shown).toBe(1);
  await page.reload();
  await expect(picture('lanterns')).toHaveAttribute('data-state', 'awake');
  await expect.poll(() => loopsOf('lanterns')).toBe(3);
  await page.locator('#map').evaluate((map) => map.scrollBy(0, -2000));
  await expect.poll(() => loopsOf('lanterns'), 'out of view').toBe(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await plantOldRecords(page, threeStarsOn(ids.slice(0, 36)));
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Your stars woke 11 wonders along the road.');
  await expect(page.getByRole('img', { name: /: awake$/ })).toHaveCount(12);
  await expect.poll(shown).toBe(12);

  const body = page.locator('body');
  const openPicker = async () => {
    await page.locator('#settings-button').tap();
    await game.button('Backdrop').tap();
  };
  await game.follow('#game=2048');
  await openPicker();
  await game.button('Amber Canyon: 20 stars to go').tap({ force: true });
  await expect(page.getByRole('status')).toHaveText('Amber Canyon: 20 stars to go');
  await expect(body).toHaveAttribute('data-scenery', 'starlit-sea');
  await game.button('Mossy Hollow').tap();
  await expect(body).toHaveAttribute('data-scenery', 'mossy-hollow');
  expect(await violations(page)).toEqual([]);
  for (const [hash, scenery] of [
    ['#level=1', 'firefly-meadow'],
    ['#riddle=1', 'mossy-hollow'],
    ['#level=31', 'amber-canyon'],
    ['#endless', 'mossy-hollow'],
  ]) {
    await game.open(hash);
    await expect(body, hash).toHaveAttribute('data-scenery', scenery);
  }
  await openPicker();
  await game.button('As usual').tap();
  await expect(body).toHaveAttribute('data-scenery', 'firefly-meadow');
});
