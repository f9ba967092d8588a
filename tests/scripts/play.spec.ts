import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, test } from '@playwright/test';
import { encode } from 'uqr';
import { greeting } from '../../scripts/lib/greeting.ts';

const servers: ChildProcess[] = [];

test.afterEach(() => {
  for (const server of servers.splice(0)) server.kill();
});

async function play(...options: string[]) {
  const server = spawn('scripts/play', ['--no-build', ...options]);
  servers.push(server);
  let output = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
  await expect.poll(() => output).toContain('Ctrl+C');
  return { output, game: /Game: +(\S+)/.exec(output)?.[1] as string };
}

test('it serves the game and the editor at the printed address, and steps past a busy port', async () => {
  const first = await play();
  const second = await play();
  expect(second.game).not.toBe(first.game);
  expect(second.output).toContain('Port 4816 is busy');
  for (const { game } of [first, second]) {
    expect(game).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(game)).text()).toContain('<title>Chainfall</title>');
    for (const path of ['editor/', 'editor'])
      expect(await (await fetch(game + path)).text()).toMatch(/<title>.*editor/);
    for (const path of ['missing.wasm', 'package.json']) expect((await fetch(game + path)).status).toBe(404);
  }
});

test('a port that was asked for is used, or the reason is given', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const { port } = squatter.address() as AddressInfo;
  const refused = spawnSync('scripts/play', ['--no-build', '--port', `${port}`], { encoding: 'utf8', timeout: 30_000 });
  await once(squatter.close(), 'close');
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${port} is already in use`) });
  expect((await play(`--port=${port}`)).game).toBe(`http://127.0.0.1:${port}/`);
  for (const wrong of [[], ['0'], ['70000'], ['http']]) {
    expect(spawnSync('scripts/play', ['--no-build', '--port', ...wrong], { timeout: 30_000 }).status).toBe(2);
  }
});

const network = (address: string, internal = false) => [{ address, family: 'IPv4' as const, internal }];

test("with --lan, the QR code holds the Wi-Fi's address, dark on light", () => {
  const networks = { lo: network('127.0.0.1', true), docker0: network('172.17.0.1'), wlan0: network('192.168.1.7') };
  const text = greeting(4816, 4816, networks);
  expect(text).toMatch(/Phone: +http:\/\/192\.168\.1\.7:4816\/\n +Phone: +http:\/\/172\.17\.0\.1:4816\/\n\n/);
  // Each character is two modules, one above the other, and its ink is white.
  const dark = [...text.matchAll(/\[97;40m([ ▀▄█]+)/g)].flatMap(([, line]) =>
    ['▀█', '▄█'].map((light) => [...line].map((character) => !light.includes(character))),
  );
  const { data } = encode('http://192.168.1.7:4816/', { border: 3 });
  expect(dark.slice(0, data.length)).toEqual(data);
});

test('with --lan and no network, it says so and draws no code', () => {
  const text = greeting(4816, 4816, { lo: network('127.0.0.1', true) });
  expect(text).toContain('no local network');
  expect(text).not.toContain('█');
});
