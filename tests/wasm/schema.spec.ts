import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import Ajv from 'ajv';
import { startModule } from '../../scripts/lib/modules.ts';
import { schemaText } from '../../scripts/lib/schema.ts';
import { formatLevel, validateLevel } from '../../web/src/engine/formats.ts';
import { fixture } from './bad-input-cases.ts';

const folder = new URL('../../levels/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const ajv = new Ajv({ schemas: ['level', 'pack'].map((name) => JSON.parse(read(`${name}.schema.json`))) });
const isLevel = ajv.getSchema('level.schema.json');
const isPack = ajv.getSchema('pack.schema.json');
const good = JSON.parse(fixture('formats/level-v1.json'));

test('every shipped level fits the schema, and exports byte for byte', async () => {
  const core = await startModule('core');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^\d.*\/.*json$/.test(name),
  );
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    expect(isLevel(JSON.parse(read(file))), `${file}: ${ajv.errorsText(isLevel.errors)}`).toBe(true);
    expect(formatLevel(core, read(file)), file).toMatchObject({ playable: true, text: read(file) });
  }
});

test('the schema and the engine reject the same bad values', async () => {
  const core = await startModule('core');
  const badValues = {
    version: [0, 4],
    name: [5, 'x'.repeat(81), { ru: 5 }],
    moves: [undefined, 0, 201, 1.5],
    colors: [['red'], ['red', 'red'], ['red', 'purple']],
    goals: [undefined, [], [{ type: 'win' }], [{ type: 'collect', color: 'red' }], [{ type: 'score', target: 1e7 }]],
    stars: [[1], [-1, 2], [1, 2, 3]],
    board: [undefined, ['i..', '...'], ['i..', '....', '...'], ['i..', '._.', '...'], Array(3).fill('i.......')],
    seed: [-1, 2 ** 32],
  };
  expect(isLevel(good)).toBe(true);
  for (const [key, values] of Object.entries(badValues)) {
    for (const value of values) {
      const text = JSON.stringify({ ...good, [key]: value });
      expect(isLevel(JSON.parse(text)), text).toBe(false);
      expect(validateLevel(core, text).level, text).toBeNull();
    }
  }
});

test("the schema is the one that the engine's tables give", () => {
  expect(read('level.schema.json'), 'Run `npx tsx scripts/lib/schema.ts`.').toBe(schemaText);
});

test('the schema and the engine agree on what needs version 2', async () => {
  const core = await startModule('core');
  const level = JSON.parse(fixture('formats/level-v2.json'));
  const verdicts = (json) => [isLevel(json), validateLevel(core, JSON.stringify(json)).level !== null];
  expect(verdicts(level)).toEqual([true, true]);
  expect(verdicts({ ...good, ground: 5, tip: 5 })).toEqual([true, true]);
  const bad = [{ version: 1 }, { ground: ['s'] }, { earns: { prism: 3 } }, { tip: 'x'.repeat(201) }, { theme: 5 }];
  for (const keys of bad) expect(verdicts({ ...level, ...keys }), JSON.stringify(keys)).toEqual([false, false]);
  expect(isPack(JSON.parse(fixture('formats/pack-v2.json')))).toBe(true);
});

test('the schema and the engine agree on what needs version 3', async () => {
  const core = await startModule('core');
  const [level, riddle] = ['level', 'riddle'].map((name) => JSON.parse(fixture(`formats/${name}-v3.json`)));
  const verdicts = (json) => [isLevel(json), validateLevel(core, JSON.stringify(json)).level !== null];
  for (const sound of [level, riddle, { ...good, foe: 5, combos: 5 }]) expect(verdicts(sound)).toEqual([true, true]);
  const bad = [
    { version: 2 },
    { combos: 1 },
    { weights: { red: 0 } },
    { earns: { nova: 'square' } },
    { foe: { ...level.foe, every: 10 } },
    { goals: [{ type: 'defeat' }, { type: 'clear', obstacle: 'stone', count: 0 }] },
  ];
  for (const keys of bad) expect(verdicts({ ...level, ...keys }), JSON.stringify(keys)).toEqual([false, false]);
});

test('the pack schema takes up to 500 good levels', () => {
  expect(isPack(JSON.parse(fixture('formats/pack-v1.json')))).toBe(true);
  expect([500, 501].map((count) => isPack({ levels: Array(count).fill(good) }))).toEqual([true, false]);
  expect(isPack({ levels: [{}] })).toBe(false);
});
