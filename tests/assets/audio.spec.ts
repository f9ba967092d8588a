import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';

const RATE = 44100;
const folder = fileURLToPath(new URL('../../web/assets/audio/', import.meta.url));
const series = (name: string, count: number) => Array.from({ length: count }, (_, step) => `${name}-${step}`);
const quietEffects = ['land', 'collect', 'slide', 'current'];
const foeEffects = ['stone', 'ice', 'bramble', 'cage', 'moss'].flatMap((foe) =>
  ['windup', 'throw', 'flinch', 'fall'].map((deed) => `foes/foe-${foe}-${deed}`),
);
const effects = [
  ...series('link', 12),
  ...series('merge', 12),
  ...series('pop', 4),
  ...series('star', 3),
  ...'unlink stone ice bonus rocket bomb shuffle goal win lose button'.split(' '),
  ...'moss cage acorn bramble grow column prism finale'.split(' '),
  ...'charge ring combo nova breath supernova parry encore firework'.split(' '),
  ...foeEffects,
  ...quietEffects,
];

const pathOf = (name: string) => `${folder}${name}.ogg`;
const frames = (seconds: number) => Math.round(seconds * RATE);
const decibels = (amplitude: number) => 20 * Math.log10(amplitude);
const peak = (samples: Float32Array) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
const rms = (samples: Float32Array) => Math.sqrt(samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length);

const decoded = new Map<string, Float32Array[]>();

/** One array a channel, with full scale at 1. */
function decode(name: string): Float32Array[] {
  const known = decoded.get(name);
  if (known) return known;
  const wav = execFileSync('oggdec', ['--quiet', '--output', '-', pathOf(name)], { maxBuffer: 1 << 26 });
  const headerBytes = 44;
  const count = wav.readUInt16LE(22);
  expect(wav.readUInt32LE(24), `${name}'s sample rate`).toBe(RATE);
  const channels = Array.from({ length: count }, (_, channel) =>
    new Float32Array((wav.length - headerBytes) / 2 / count).map(
      (_, frame) => wav.readInt16LE(headerBytes + 2 * (frame * count + channel)) / 32768,
    ),
  );
  decoded.set(name, channels);
  return channels;
}

const mono = (name: string) => decode(name)[0];

/** The MIDI note with the most energy, by Goertzel's algorithm. */
function strongestNote(samples: Float32Array): number {
  const powers = Array.from({ length: 120 }, (_, note) => {
    const coefficient = 2 * Math.cos((2 * Math.PI * 440 * 2 ** ((note - 69) / 12)) / RATE);
    let last = 0;
    let beforeLast = 0;
    for (const value of samples) {
      const next = value + coefficient * last - beforeLast;
      beforeLast = last;
      last = next;
    }
    return last ** 2 + beforeLast ** 2 - coefficient * last * beforeLast;
  });
  return powers.indexOf(Math.max(...powers));
}

/** The peak of several effects that start one after another. */
function staggeredPeak(names: string[], nextGapSeconds: () => number): number {
  const mix = new Float32Array(frames(4));
  let start = 0;
  for (const name of names) {
    const samples = mono(name);
    for (let frame = 0; frame < samples.length; frame++) mix[start + frame] += samples[frame];
    start += frames(nextGapSeconds());
  }
  return peak(mix);
}

const musicPeak = () => Math.max(...decode('music').map(peak));

test('the folder holds the music and every effect, within their budgets', () => {
  expect(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name !== 'foes')
      .sort(),
  ).toEqual(['music', ...effects].map((name) => `${name}.ogg`).sort());
  expect(decode('music').length).toBe(2);
  expect(effects.filter((name) => decode(name).length !== 1)).toEqual([]);
  expect(statSync(pathOf('music')).size).toBeLessThanOrEqual(400_000);
  const bytesOf = (names: string[]) => names.reduce((sum, name) => sum + statSync(pathOf(name)).size, 0);
  const everyLevels = effects.filter((name) => !foeEffects.includes(name));
  expect(bytesOf(everyLevels)).toBeLessThanOrEqual(430_000);
  expect(bytesOf(foeEffects)).toBeLessThanOrEqual(160_000);
  expect(everyLevels.reduce((sum, name) => sum + mono(name).length, 0)).toBeLessThanOrEqual(frames(37));
});

test('the music is a whole number of bars, to the sample', () => {
  const score = readFileSync(new URL('../../web/assets/scores/music.abc', import.meta.url), 'utf8');
  const beatsPerMinute = Number(/^Q:1\/4=(\d+)$/m.exec(score)?.[1]);
  expect(mono('music').length).toBe(24 * frames((4 * 60) / beatsPerMinute));
});

test('the seam has no silence', () => {
  const window = frames(0.01);
  for (const channel of decode('music')) {
    const floor = decibels(rms(channel)) - 15;
    for (let offset = 0; offset < frames(0.2); offset += window) {
      const after = channel.subarray(offset, offset + window);
      const before = channel.subarray(channel.length - offset - window, channel.length - offset);
      expect(decibels(rms(after)), `${offset} frames after the seam`).toBeGreaterThan(floor);
      expect(decibels(rms(before)), `${offset} frames before the seam`).toBeGreaterThan(floor);
    }
  }
});

test('the last bar rings on into the start of the loop', () => {
  // The first notes take longer than this to sound, so only the folded tail can fill it.
  const instant = frames(0.003);
  for (const channel of decode('music')) {
    const before = decibels(rms(channel.subarray(-frames(0.05))));
    expect(decibels(rms(channel.subarray(0, instant)))).toBeGreaterThan(before - 9);
  }
});

test('the step across the seam is no larger than the steps beside it', () => {
  const side = frames(0.01);
  for (const channel of decode('music')) {
    const joined = Float32Array.of(...channel.subarray(-side), ...channel.subarray(0, side));
    const steps = joined.subarray(1).map((value, frame) => value - joined[frame]);
    const beside = Math.max(peak(steps.subarray(0, side - 1)), peak(steps.subarray(side)));
    expect(Math.abs(steps[side - 1])).toBeLessThanOrEqual(beside);
  }
});

test('every file leaves 6 dB of headroom', () => {
  for (const name of ['music', ...effects]) {
    expect(decibels(Math.max(...decode(name).map(peak))), name).toBeLessThan(-6);
  }
});

const blasts = {
  'stone and ice': 'pop-0 pop-1 pop-2 pop-3 pop-3 pop-3 bomb bomb rocket stone ice goal',
  'the other elements': 'pop-0 pop-1 pop-2 pop-3 prism bomb rocket column moss moss cage bramble acorn goal',
  // Smaller blasts are silent under these two.
  'a large nova and a foe': 'pop-0 pop-1 pop-2 pop-3 supernova parry foes/foe-stone-flinch goal',
  'a ring and a combo': 'pop-0 pop-1 pop-2 pop-3 ring combo foes/foe-ice-flinch',
};

for (const [among, names] of Object.entries(blasts)) {
  test(`the biggest blast among ${among} does not clip, even on the music's loudest sample`, () => {
    let seed = 1;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const blast = names.split(' ');
    let worst = 0;
    for (let trial = 0; trial < 300; trial++) {
      const waiting = [...blast];
      const order = blast.flatMap(() => waiting.splice(Math.floor(random() * waiting.length), 1));
      const blastPeak = staggeredPeak(order, () => 0.03 + 0.06 * random());
      worst = Math.max(worst, blastPeak);
    }
    expect(worst + musicPeak()).toBeLessThan(1);
  });
}

test('the big moves outsound a bomb, and a large nova outsounds them all', () => {
  const energy = (name: string) => rms(mono(name)) ** 2 * mono(name).length;
  for (const name of ['ring', 'combo', 'nova']) {
    expect(energy(name) / energy('bomb'), name).toBeGreaterThan(2);
    expect(energy('supernova') / energy(name), name).toBeGreaterThan(2);
  }
});

test('a chain drawn as fast as a finger can does not clip', () => {
  expect(staggeredPeak(series('link', 12), () => 0.03) + musicPeak()).toBeLessThan(1);
});

test('the music sits well under the effects', () => {
  const music = decibels(Math.max(...decode('music').map(rms)));
  for (const name of effects.filter((effect) => !quietEffects.includes(effect))) {
    expect(decibels(rms(mono(name))) - music, name).toBeGreaterThan(4);
  }
  const levels = effects.map((name) => decibels(rms(mono(name)))).sort((a, b) => a - b);
  expect(levels[Math.floor(levels.length / 2)] - music, 'the median effect').toBeGreaterThan(8);
});

test('links, merges and pops climb the pentatonic scale of G', () => {
  const scale = [62, 64, 67, 69, 71, 74, 76, 79, 81, 83, 86, 88, 91, 93];
  const notes = (name: string, count: number) => series(name, count).map((step) => strongestNote(mono(step)));
  expect(notes('link', 12)).toEqual(scale.slice(2));
  expect(notes('merge', 12)).toEqual(scale.slice(0, 12));
  expect(notes('pop', 4)).toEqual(scale.slice(5, 9));
});

test('every effect sounds at once, and neither starts nor ends with a click', () => {
  for (const name of effects) {
    const samples = mono(name);
    const top = peak(samples);
    expect(decibels(peak(samples.subarray(0, frames(0.005))) / top), `${name}'s first 5 ms`).toBeGreaterThan(-30);
    expect(Math.abs(samples[0]) / top, `${name}'s first sample`).toBeLessThan(0.1);
    expect(decibels(peak(samples.subarray(-frames(0.002))) / top), `${name}'s last 2 ms`).toBeLessThan(-40);
  }
});
