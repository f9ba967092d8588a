import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { formatLevel, forPlayers, packMoves, readFile, unpackMoves } from '../../web/src/engine/formats.ts';
import { checksumId } from '../../web/src/engine/ids.ts';
import { readAttempts } from '../../web/src/engine/sharing.ts';
import { fixture } from './bad-input-cases.ts';

const small = { moves: 9, goals: [{ type: 'score', target: 60 }], board: ['...', '...', '...'] };

const AS_PEOPLE_BRING_IT = {
  'with a comment and a trailing comma': (text) => `// Mine\n${text.trim().slice(0, -1)},}`,
  'in a code block': (text) => `Here you are:\n\n\`\`\`json\n${text}\n\`\`\`\nTell me "more"!`,
  'with a mark': (text) => `\ufeff${text}`,
  'in UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'in big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test('levels, packs, attempts and backups are read alike, however they were saved', async () => {
  const core = await startModule('core');
  const files = {
    level: 'formats/level-v2.json',
    pack: 'formats/pack-v2.json',
    attempts: 'formats/attempts-v1.json',
    backup: 'backup-v1.json',
  };
  for (const [kind, name] of Object.entries(files)) {
    const read = (source) => [readFile(core, source), kind === 'attempts' && readAttempts(core, source)];
    const clean = read(fixture(name));
    expect(clean[0]).toMatchObject({ kind, ...(kind === 'backup' && { backup: JSON.parse(fixture(name)) }) });
    for (const [how, save] of Object.entries(AS_PEOPLE_BRING_IT)) {
      expect(read(save(fixture(name))), `${kind} ${how}`).toEqual(clean);
    }
  }
});

test('a file is what it holds, whatever words are in it', async () => {
  const core = await startModule('core');
  const verdict = (source) => {
    const { kind, problems } = readFile(core, source);
    return [kind, ...problems.map(({ code }) => code)].join(' ');
  };
  const link = `https://example.com/#${fixture('formats/custom-link-v1.txt')}`;
  const nested = JSON.stringify({ ...small, from: { kind: 'chainfall-backup', link } });
  const large = JSON.stringify({ records: Array(5000).fill('x'.repeat(1000)), kind: 'chainfall-backup' });
  expect(verdict(nested)).toBe('level');
  expect(verdict(nested.slice(0, -2))).toBe('unreadable syntax-end');
  expect(verdict(`Try \`${link}\``)).toBe('link');
  expect(verdict(Buffer.from(`\ufeff${fixture('formats/pack-link-v1.txt')}`, 'utf16le'))).toBe('link');
  expect(verdict(Buffer.from(nested, 'utf16le'))).toBe('unreadable encoding');
  expect(verdict(`Play https://example.com/#level=3 or\n\`\`\`\n${nested}\n\`\`\``)).toBe('level');
  expect(verdict(large)).toBe('backup');
  expect(verdict(large.slice(0, -9))).toBe('unreadable syntax-end');
  expect(verdict(large.replace('chainfall-backup', 'other'))).toBe('unreadable too-large');
  expect(verdict(Buffer.from('{"kind": "chainfall-backup", "name": "\xcb\xb8\xe4"}', 'latin1'))).toBe(
    'unreadable encoding',
  );
});

test("a pack's ids lie beside its texts, and players get neither those nor unknown keys", async () => {
  const core = await startModule('core');
  const pack = JSON.stringify({ id: 'p', by: 'me', levels: [{ Id: 'a', ...small, notes: 'cut' }, small] });
  expect(readFile(core, pack)).toMatchObject({
    id: 'p',
    pack: '{"version":1,"name":"","levels":[],"by":"me"}',
    levels: [{ id: 'a', text: formatLevel(core, JSON.stringify({ ...small, notes: 'cut' })).text }, { id: null }],
  });
  const played = JSON.parse(formatLevel(core, JSON.stringify(small)).text);
  expect(forPlayers(core, pack)).toEqual({ version: 1, name: '', levels: [played, played] });
  // tests/chain/formats/files_test.cpp has the same checksum from the engine.
  expect(checksumId(formatLevel(core, JSON.stringify({ ...small, name: 'Лёд 🧊' })).text)).toBe('sum-94fe4660');
});

test('moves are packed in the letters that stored games and links have', async () => {
  const core = await startModule('core');
  expect(packMoves(core, ['b1-c1-c2', 'g11'])).toBe('bA57gK');
  expect(unpackMoves(core, 'bA57gK')).toEqual(['b1-c1-c2', 'g11']);
  expect([unpackMoves(core, ''), unpackMoves(core, 'aA3'), packMoves(core, ['a1-c1'])]).toEqual([[], null, '']);
});
