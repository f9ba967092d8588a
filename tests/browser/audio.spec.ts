import { customLink, expect, test } from './support/game-page.ts';
import { BIGGEST_MOVE, biggestBlast, FIRST_MOVE, longLevel } from './support/levels.ts';
import { installProbes, peakDuring, readProbe, setHidden, untilSoundsAreIn } from './support/probes.ts';

const AUDIBLE = 0.01;

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'no-preference' });
test.beforeEach(({ page }) => installProbes(page));

async function flip(game, ...names: string[]) {
  await game.button('Settings').tap();
  for (const name of names) await game.page.getByRole('switch', { name }).tap();
  await game.button('Close').tap();
}

const audioState = (page) => page.evaluate(() => window.probe.context?.state);
const fallsSilent = (page) => expect.poll(() => peakDuring(page)).toBe(0);

test('each switch silences its own channel, and is remembered @nightly', async ({ game, page }) => {
  await game.open(customLink(longLevel));
  const linkTwo = () => game.draw('a1-b1');
  await linkTwo();

  await flip(game, 'Sounds');
  await expect.poll(() => peakDuring(page), { message: 'music alone' }).toBeGreaterThan(AUDIBLE);

  await flip(game, 'Music');
  await fallsSilent(page);
  expect(await peakDuring(page, linkTwo), 'neither').toBe(0);

  await flip(game, 'Sounds');
  await fallsSilent(page);
  expect(await peakDuring(page, linkTwo), 'sounds alone').toBeGreaterThan(AUDIBLE);

  await game.reload();
  await expect.poll(() => peakDuring(page, linkTwo)).toBeGreaterThan(AUDIBLE);
  await fallsSilent(page);
  await game.button('Settings').tap();
  await expect(page.getByRole('switch', { name: 'Music' })).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sounds' })).toBeChecked();
});

test('audio that resumes only at the end of a gesture comes back after each of three interruptions', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      return ['touchend', 'pointerup', 'click'].includes(window.event?.type ?? '')
        ? resume.call(this)
        : new Promise(() => {});
    };
  });
  await game.open(customLink(longLevel));
  await expect.poll(() => audioState(page)).toBeDefined();
  for (let interruption = 0; interruption < 3; interruption++) {
    await page.evaluate(() => window.probe.context.suspend());
    await game.trace('e5');
    expect(await audioState(page)).toBe('suspended');
    await game.touch('touchEnd');
    await expect.poll(() => audioState(page)).toBe('running');
    await expect.poll(() => peakDuring(page)).toBeGreaterThan(AUDIBLE);
  }
});

test('a hidden page mixes nothing, and plays again when shown', async ({ game, page }) => {
  await game.open(customLink(longLevel));
  await expect.poll(() => audioState(page)).toBeDefined();
  await game.draw('e5');
  await expect.poll(() => audioState(page)).toBe('running');
  await setHidden(page, true);
  await expect.poll(() => audioState(page)).toBe('suspended');
  expect(await readProbe(page, 'intervals'), 'SDL mixes on a timer for a context that it found stopped').toBe(0);
  await setHidden(page, false);
  await expect.poll(() => audioState(page)).toBe('running');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_2 like Mac OS X) AppleWebKit/605.1.15' });

  test('where a drag starts no audio, a button asks for a tap and explains the silent switch', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      const { resume } = AudioContext.prototype;
      let tapped = false;
      AudioContext.prototype.resume = function () {
        tapped ||= window.event?.type === 'click';
        return tapped ? resume.call(this) : this.suspend();
      };
      Object.defineProperty(AudioContext.prototype, 'state', {
        get() {
          return tapped ? Reflect.get(BaseAudioContext.prototype, 'state', this) : 'suspended';
        },
      });
    });
    await game.open(customLink(longLevel));
    await expect.poll(() => audioState(page)).toBe('suspended');
    await game.play(FIRST_MOVE);
    expect(await readProbe(page, 'intervals')).toBe(0);
    await game.button('Tap for sound').tap();
    await expect(page.locator('#toast')).toContainText('Silent mode');
    await expect(game.button('Tap for sound')).toBeHidden();
    await expect.poll(() => peakDuring(page)).toBeGreaterThan(AUDIBLE);
    await game.button('Settings').tap();
    await expect(page.locator('#silent-switch')).toBeVisible();
  });

  test('a frozen audio clock is restarted unasked, or else by a tap @nightly', async ({ game, page }) => {
    await game.open(customLink(longLevel));
    await game.button('Settings').tap();
    await game.button('Close').tap();
    await expect.poll(() => audioState(page)).toBe('running');
    // The context says "running" and its clock stands, until it is suspended.
    const freeze = (needsTap: boolean) =>
      page.evaluate((tapOnly) => {
        const { context } = window.probe;
        Object.defineProperty(context, 'currentTime', { value: context.currentTime, configurable: true });
        context.suspend = () => {
          if (!tapOnly || window.event?.type === 'click') delete context.currentTime;
          return AudioContext.prototype.suspend.call(context);
        };
        document.dispatchEvent(new Event('visibilitychange'));
      }, needsTap);
    const isFrozen = () => page.evaluate(() => Object.hasOwn(window.probe.context, 'currentTime'));

    await freeze(false);
    await expect.poll(isFrozen).toBe(false);
    await expect.poll(() => audioState(page)).toBe('running');
    await freeze(true);
    await game.button('Tap for sound').tap();
    await expect.poll(isFrozen).toBe(false);
    await expect(game.button('Tap for sound')).toBeHidden();
    await expect.poll(() => peakDuring(page)).toBeGreaterThan(AUDIBLE);
  });
});

test('a mixer and music that failed to come, or came as a sign-in page, are fetched until they play @nightly', async ({
  game,
  page,
}) => {
  const faults = [(route) => route.abort(), (route) => route.fulfill({ body: '<p>Sign in' })];
  await page.route('**/sound*.wasm', (route) => route.abort(), { times: 1 });
  await page.route('**/music*.ogg', (route) => faults.shift()?.(route) ?? route.continue());
  await game.open(customLink(longLevel));
  await flip(game, 'Sounds');
  await expect.poll(() => peakDuring(page)).toBeGreaterThan(AUDIBLE);
  expect(faults).toEqual([]);
});

test('the biggest blast is loud and does not clip', async ({ game, page }) => {
  await game.open(customLink(biggestBlast, 1));
  await game.draw('b2');
  await untilSoundsAreIn(page);
  const peak = await peakDuring(page, () => game.play(BIGGEST_MOVE));
  expect(peak).toBeGreaterThan(0.2);
  expect(peak).toBeLessThan(0.999);
});

// In a blast the music comes from what was decoded ahead, until that runs out.
test('the mixer fills 2048-frame buffers, and loops the music to the sample, at rest and in a blast', async ({
  game,
  page,
}) => {
  await game.open(customLink(biggestBlast, 1));
  await game.draw('b2');
  await flip(game, 'Sounds');
  await expect.poll(() => peakDuring(page)).toBeGreaterThan(AUDIBLE);
  for (const inBlast of [false, true]) {
    if (inBlast) {
      await game.draw('d6');
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    const { busy, bufferSize, peak, difference } = await page.evaluate(() => {
      // SDL's own callback, run through more than a whole loop without waiting for the speakers.
      const { node, context } = window.probe;
      const loop = 60 * context.sampleRate;
      const outputBuffer = context.createBuffer(2, node.bufferSize, context.sampleRate);
      const samples = new Float32Array(1400 * node.bufferSize);
      for (let at = 0; at < samples.length; at += node.bufferSize) {
        node.onaudioprocess({ outputBuffer });
        samples.set(outputBuffer.getChannelData(0), at);
      }
      const afterFadeIn = samples.subarray(context.sampleRate);
      const again = afterFadeIn.subarray(loop);
      return {
        busy: document.querySelector('[role="grid"]')?.ariaBusy,
        bufferSize: node.bufferSize,
        peak: again.reduce((most, sample) => Math.max(most, sample), 0),
        difference: again.reduce((most, sample, at) => Math.max(most, Math.abs(sample - afterFadeIn[at])), 0),
      };
    });
    expect(busy).toBe(`${inBlast}`);
    expect(bufferSize).toBe(2048);
    expect(peak).toBeGreaterThan(AUDIBLE);
    expect(difference).toBe(0);
  }
});
