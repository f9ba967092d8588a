import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import * as formats from '../../web/src/engine/formats.ts';
import { badInputCases, fixture } from './bad-input-cases.ts';

// The player's glue looks these up as it starts. Reading a level touches neither.
test.beforeAll(() => void Object.assign(globalThis, { document: {}, window: {} }));
test.afterAll(() => {
  for (const name of ['document', 'window']) Reflect.deleteProperty(globalThis, name);
});

const good = fixture('formats/level-v1.json');

const firstOfEachCode = (problems) =>
  problems
    .filter(({ code }, index) => problems.findIndex((other) => other.code === code) === index)
    .map(({ code, path, cell }) => `${code} ${path} ${cell ?? ''}`.trim());

for (const name of ['core', 'player'] as const) {
  test(`the ${name} module names each bad input's problems, and then loads a good level`, async () => {
    const engine = await startModule(name);
    for (const entry of badInputCases()) {
      const { problems, level } = formats.validateLevel(engine, entry.bytes);
      expect(firstOfEachCode(problems), entry.name).toEqual(entry.problems);
      if (entry.says) expect(problems[0].message, entry.name).toContain(entry.says);
      expect(level === null, entry.name).toBe(formats.hasErrors(problems));
      const link = formats.readLink(engine, `#custom=${entry.bytes.toString('base64url')}`);
      expect(link.level === level, `${entry.name}, in a link`).toBe(true);
      expect(formats.hasErrors(link.problems), `${entry.name}, in a link`).toBe(level === null);
      expect(formats.validateLevel(engine, good).level, `after ${entry.name}`).toBe(good);
    }
  });

  test(`the ${name} module opens version 1 links whole`, async () => {
    const engine = await startModule(name);
    const custom = fixture('formats/custom-link-v1.txt').trim();
    expect(formats.readLink(engine, custom)).toMatchObject({ kind: 'custom', level: good, draft: null, seed: 7 });
    const { studio, ...known } = JSON.parse(good.replace(', "note": "easy"', ''));
    const written = formats.levelLink(engine, good).fragment;
    expect(written).toBe(`custom=${Buffer.from(JSON.stringify(known)).toString('base64url')}`);
    expect(formats.readLink(engine, fixture('formats/challenge-link-v1.txt'))).toMatchObject({
      kind: 'challenge',
      level: good,
      seed: 7,
      campaignId: 'thin-ice',
      result: { score: 1320, movesLeft: 14, stars: 2 },
    });
    expect(formats.readLink(engine, '#game=2048&seed=4294967295')).toMatchObject({ kind: '2048', seed: 4294967295 });
  });
}

test('a broken level comes through a file, a pack and a link with nothing lost', async () => {
  const core = await startModule('core');
  const broken = '{"Moves": "many", "board": ["R..", "iii", "..."], "x": 1.10}';
  const formatted = formats.formatLevel(core, broken);
  expect(formatted.playable).toBe(false);
  expect(JSON.parse(formatted.text)).toMatchObject({ moves: 'many', board: ['r..', 'iii', '...'], x: 1.1 });
  expect(formats.readFile(core, broken)).toEqual({ kind: 'level', problems: [], levels: [formatted] });

  const pack = `{"by": "me", "levels": [${broken}, 7]}`;
  expect(formats.readFile(core, pack)).toMatchObject({
    kind: 'pack',
    pack: '{"version":1,"name":"","levels":[],"by":"me"}',
    levels: [formatted, { playable: false, text: null }],
  });
  expect(formats.formatPack(core, pack).playable).toBe(false);
  const link = formats.readLink(core, `custom=${Buffer.from(broken).toString('base64url')}`);
  expect(link).toMatchObject({ level: null, draft: formatted.text });
  expect(formats.readFile(core, '{')).toMatchObject({ kind: 'unreadable', levels: [] });
});

test("the core answers the editor's questions, and refuses bad ones", async () => {
  const core = await startModule('core');
  expect(formats.flow(core, ['.i.', '...', '###', '..#'])).toEqual({
    sources: ['a1', 'c1'],
    feeders: { a2: 'a1', b2: 'a1', c2: 'c1' },
    sealed: ['a4', 'b4'],
    sealedForever: ['a4', 'b4'],
    exits: ['c2', 'a4', 'b4'],
  });
  expect(formats.flow(core, ['..', 'x'])).toBeNull();
  expect([18, -5].map((moves) => formats.defaultStars(core, moves))).toEqual([
    [4, 8],
    [0, 0],
  ]);
  expect(core.ask('cf_limits')).toMatchObject({ maxRows: 11, maxSeed: 4294967295, maxPackLevels: 500 });
  const { states, problems } = formats.play(core, good, 7, ['b1-c1-d1-e1-f1', 'h1', 'f1']);
  expect(states.map(({ score }) => score)).toEqual([0, 150]);
  expect(states[1].board).toEqual(JSON.parse(fixture('formats/save-v1.json')).position.board);
  expect(problems.map(({ code }) => code)).toEqual(['move-off-board']);
});
