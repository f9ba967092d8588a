import { execFileSync } from 'node:child_process';
import { customLink, expect, test } from './support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel, loseInOne, SECOND_MOVE, winInOne } from './support/levels.ts';

const commandLines = (...words: string[]) =>
  execFileSync('build/native/chainfall', words, { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a game tells how it stands', async ({ game, page }) => {
  await test.step('a win congratulates, a loss says what was missing or that no chain is left, and Restart deals again', async () => {
    await game.open(customLink(winInOne));
    await game.play(FIRST_MOVE);
    const win = page.locator('dialog#win');
    await expect(win).toContainText('Brilliant!');
    await expect(win).toContainText('Won with 4 moves left.');
    await expect(win.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await expect(win.getByRole('definition')).toHaveText(['4,060', '4,060']);
    await expect(game.button('To the map')).toBeVisible();
    await game.button('Restart').tap();
    await expect(page.locator('#banner')).toBeVisible();
    await expect(win).toBeHidden();
    expect(await game.board()).toEqual(winInOne.board);
    expect(await game.movesLeft()).toBe(5);

    await game.follow(customLink(loseInOne));
    await game.play(FIRST_MOVE);
    const lose = page.locator('dialog#lose');
    await expect(lose).toContainText('Out of moves');
    await expect(lose.getByRole('listitem')).toHaveText(['7 blue drops to go', '440 points to go']);
    await game.button('Restart').tap();
    await expect(lose).toBeHidden();
    expect(await game.board()).toEqual(loseInOne.board);

    await game.follow(customLink({ ...longLevel, board: ['g#b', 'III', 'rrr'] }));
    await game.play('a3-b3-c3');
    await expect(page.locator('dialog#lose')).toContainText('No chains left');
  });

  await test.step('the HUD shows the moves and every goal, and the score as a progress bar', async () => {
    await game.follow(customLink(crowdedLevel));
    await expect(page.locator('[role="progressbar"]')).toHaveText('0/14000');
    await game.play('a1-b1-c1-d2-d3');
    await expect(page.getByRole('progressbar')).toHaveText('250/14000');
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '250');
    await expect(page.getByRole('list', { name: 'Goals' }).getByRole('listitem')).toHaveText([
      /^35/,
      /^4/,
      /^6/,
      /250\/14000/,
    ]);
    await expect(game.cell('d3')).toHaveAttribute('data-sign', '-');
    await expect(game.cell('c3')).toHaveAttribute('data-sign', 'i');
    await expect(page.locator('#moves')).toHaveText('23 moves');

    // After a cascade it shows the move's result, and counts the next move too.
    await game.follow(customLink({ ...longLevel, board: ['-*-*-', 'IIIII', 'gbygb', 'rrrgy'] }));
    await game.play('a1');
    // The bombs overlap on three of the five blocks of ice: eight hits at 50, and five tokens at 20.
    await expect(page.getByRole('progressbar')).toHaveText('500/90000');
    await game.play('a4-b4-c4');
    await expect(page.getByRole('progressbar')).toHaveText('560/90000');
  });
});

test('deals follow their seeds', async ({ game }) => {
  await test.step('a link deals and refills as the command does, by id or by position', async () => {
    const [opening, after] = commandLines(
      'play',
      'levels/01-firefly-meadow/01-first-light.json',
      '--seed',
      '7',
      'b3-c3-d3',
    );
    await game.open('#level=first-light&seed=7');
    expect(await game.board()).toEqual(opening.board);
    await game.play('b3-c3-d3');
    expect(await game.board()).toEqual(after.board);
    await game.open('#level=first-light&seed=7');
    expect(await game.board(), 'a killed tab is back where it was').toEqual(after.board);
    await game.follow('#level=2');
    await game.open('#level=first-light&seed=7');
    expect(await game.board(), 'followed from elsewhere, it deals again').toEqual(opening.board);

    const [thinIce] = commandLines('play', 'levels/01-firefly-meadow/08-thin-ice.json', '--seed', '4294967295');
    for (const hash of ['#level=thin-ice&seed=4294967295', '#level=8&seed=4294967295']) {
      await game.follow(hash);
      expect(await game.board()).toEqual(thinIce.board);
    }
  });

  await test.step("a level's own seed fixes every attempt, and a link's overrides it", async () => {
    const level = { ...longLevel, board: Array(6).fill('......') };
    const dealOf = async (hash: string) => {
      await game.follow(hash);
      return game.board();
    };
    const fifth = await dealOf(customLink(level, 5));
    expect(await dealOf(customLink({ ...level, seed: 5 }))).toEqual(fifth);
    expect(await dealOf(customLink({ ...level, seed: 6 }, 5))).toEqual(fifth);
    const fresh = await dealOf(customLink(level));
    await game.button('Settings').tap();
    await game.button('Restart').tap();
    expect(await game.board()).not.toEqual(fresh);
  });
});

test("Settings' Restart keeps the game that it replaces, one tap away until the next move", async ({ game }) => {
  const restart = async () => {
    await game.button('Settings').tap();
    await game.button('Restart').tap();
    await game.settled();
  };
  await game.open(customLink(longLevel));
  await game.play(FIRST_MOVE);
  const board = await game.board();
  await restart();
  expect(await game.movesLeft()).toBe(20);
  await game.reload();
  await game.button('Back to my game').tap();
  expect([await game.board(), await game.movesLeft()]).toEqual([board, 19]);
  await expect(game.button('Back to my game')).toBeHidden();
  await restart();
  await game.play(SECOND_MOVE);
  await expect(game.button('Back to my game')).toBeHidden();
});

test('broken links', async ({ game, page }) => {
  await test.step("a first visit's broken link explains itself over level 1, and a name stays text, in its own direction", async () => {
    await game.open('#custom=e30');
    await expect(page.locator('dialog#notice')).toContainText('"moves" is missing');
    await expect(page.locator('#subtitle')).toHaveText('Level 1');

    const name = 'Лёд 🧊 +/=&<b>';
    await game.follow(customLink({ ...longLevel, name }));
    await expect(page.locator('#title')).toHaveText(name);
    await expect(page).toHaveTitle(`${name} · Chainfall`);
    await game.follow(customLink({ ...longLevel, name: 'שלב קל!' }));
    await expect(page.locator('#title')).toHaveCSS('direction', 'rtl');
  });

  await test.step('a broken link lists every problem and leaves the running game alone', async () => {
    await game.follow(customLink(longLevel));
    await game.play(FIRST_MOVE);
    const board = await game.board();
    const notice = page.locator('dialog#notice');
    const broken = [
      [customLink({ ...longLevel, moves: 0, board: ['rrr', 'rqr', 'rrr'] }), [/moves.*1 to 200/, /b2.*"q"/]],
      [customLink(longLevel).slice(0, -20), [/cut off/]],
      ['#level=nowhere', [/no level "nowhere"/]],
      ['#level=1&seed=-4', [/seed/]],
      [`${customLink(winInOne)}&seed=4294967296`, [/seed.*4294967296/]],
    ] as const;
    for (const [hash, messages] of broken) {
      await page.evaluate((to) => location.assign(to), hash);
      for (const message of messages) await expect(notice).toContainText(message);
      await game.button('Close').tap();
      expect(await game.board()).toEqual(board);
    }
    await game.play(SECOND_MOVE);
  });
});

test('level and pack files open, and Next goes through the pack', async ({ game, page }) => {
  const choose = (name: string, contents: object) =>
    page
      .locator('#level-file')
      .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(contents)) });
  await game.open();
  await choose('one.json', longLevel);
  await expect(page.locator('#title')).toHaveText('Long');
  await choose('bad.json', { ...longLevel, goals: [] });
  await expect(page.locator('dialog#notice')).toContainText('bad.json does not open');
  await game.button('Close').tap();

  await choose('pack.json', { version: 1, name: 'Trio', levels: [winInOne, { moves: 3 }, loseInOne] });
  await expect(page.locator('dialog#notice')).toContainText('levels[1].goals');
  await game.button('Play the other 2 levels').tap();
  await page.getByRole('button', { name: /Easy/ }).tap();
  await expect(page.locator('#title')).toHaveText('Easy');
  await game.settled();
  await game.play(FIRST_MOVE);
  await game.button('Next').tap();
  await expect(page.locator('#title')).toHaveText('Hopeless');
});

test('an idle player gets a hint, from a worker fetched only then, unless hints are off', async ({ game, page }) => {
  await page.clock.install();
  await game.open(customLink({ ...winInOne, board: ['rrr', 'gby', 'bpg'] }));
  await game.button('Settings').tap();
  await page.getByRole('switch', { name: 'Hints' }).tap();
  await game.button('Close').tap();
  await page.clock.fastForward(30_000);
  expect(page.workers()).toEqual([]);

  await game.button('Settings').tap();
  await page.getByRole('switch', { name: 'Hints' }).tap();
  await game.button('Close').tap();
  await page.clock.fastForward(7_500);
  await expect(page.locator('#announcer')).toHaveText(/^Hint: (a1, b1, c1|c1, b1, a1)\./);
  expect(await game.movesLeft()).toBe(5);
});
