import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { scratchFolder } from '../browser/support/hosted.ts';

const BASICS = 'bash cat cut dirname getconf grep mkdir mktemp rm sha256sum tail'.split(' ');

/** A copy of scripts/ on a machine that has only the basics, and stand-ins that note how they were called. */
function bareMachine(standIns: Record<string, string>) {
  const root = scratchFolder();
  const bin = join(root, 'bin');
  const log = join(root, 'calls');
  cpSync('scripts', join(root, 'scripts'), { recursive: true });
  mkdirSync(bin);
  writeFileSync(log, '');
  for (const name of BASICS) {
    symlinkSync(execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim(), join(bin, name));
  }
  for (const [name, body] of Object.entries(standIns)) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $*" >>"${log}"\n${body}\n`, { mode: 0o755 });
  }
  const run = (line: string) =>
    spawnSync(join(bin, 'bash'), ['-c', line], { cwd: root, env: { PATH: bin, HOME: root }, encoding: 'utf8' });
  return {
    root,
    run,
    call: (line: string) => run(`source scripts/lib/common.sh; source scripts/lib/build.sh; ${line}`),
    callsOf: (name: string) =>
      readFileSync(log, 'utf8')
        .split('\n')
        .filter((line) => line.startsWith(`${name} `)),
  };
}

function packagesAskedOfUser(script: string, standIns = {}) {
  const machine = bareMachine({ id: 'echo 1000', 'apt-get': '', 'dpkg-query': 'exit 1', ...standIns });
  const { status, stderr } = machine.run(script);
  expect(status).toBe(1);
  expect(machine.callsOf('apt-get')).toEqual([]);
  const commands = [...stderr.matchAll(/sudo apt-get install --no-install-recommends (.+)/g)];
  expect(commands, stderr).toHaveLength(1);
  // Headers are looked for in the real system's folders, where they are.
  return commands[0][1].split(' ');
}

test('a user who is not root is told, in one command, the packages that each script lacks', () => {
  expect(packagesAskedOfUser('scripts/play', { micromamba: '' })).toEqual(['cmake', 'ninja-build']);
  expect(packagesAskedOfUser('scripts/play', { cmake: '' })).toEqual(['ninja-build', 'git', 'python3', 'xz-utils']);
  expect(packagesAskedOfUser('scripts/test native')).toEqual(['g++', 'cmake', 'ninja-build', 'ccache']);
  const forEverything = packagesAskedOfUser('scripts/test');
  expect(forEverything).toEqual([...new Set(forEverything)]);
  expect(forEverything).toEqual(expect.arrayContaining(['clang-tidy', 'chromium', 'firefox-esr', 'libegl1', 'clang']));
});

test('root has only the missing packages installed, and hears if that fails', () => {
  const machine = bareMachine({ id: 'echo 0', 'apt-get': '', cmake: '' });
  expect(machine.call('need_packages cmake').status).toBe(0);
  expect(machine.callsOf('apt-get')).toEqual([]);
  expect(machine.call('need_packages cmake ninja-build zip').status).toBe(0);
  expect(machine.callsOf('apt-get')).toEqual([
    'apt-get update',
    expect.stringMatching(/install .*\d ninja-build zip$/),
  ]);

  const { status, stderr } = bareMachine({ id: 'echo 0', 'apt-get': 'echo no mirror; exit 100' }).run('scripts/build');
  expect(status).toBe(1);
  expect(stderr).toMatch(/no mirror[\s\S]*could not install: cmake/);
});

test('without apt, the tools are named', () => {
  const { status, stderr } = bareMachine({ id: 'echo 0' }).run('scripts/build native');
  expect(status).toBe(1);
  expect(stderr).toContain('a C++20 compiler, cmake, ninja');
});

test('a Node.js that is too old is named', () => {
  const { status, stderr } = bareMachine({ node: 'exit 1', npm: '' }).call('need_node');
  expect(status).toBe(1);
  expect(stderr).toContain('Node.js 20.19');
});

test('npm ci runs once for each lock file', () => {
  const machine = bareMachine({ node: '', npm: 'mkdir -p node_modules' });
  const installsAfter = (lock: string) => {
    writeFileSync(join(machine.root, 'package-lock.json'), lock);
    expect(machine.call('need_node_modules').status).toBe(0);
    return machine.callsOf('npm').length;
  };
  expect(['first', 'first', 'second'].map(installsAfter)).toEqual([1, 1, 2]);
});

test('a linked node_modules is left alone', () => {
  const machine = bareMachine({ node: '', npm: '' });
  const shared = scratchFolder();
  symlinkSync(shared, join(machine.root, 'node_modules'));
  expect(machine.call('need_node_modules').status).toBe(0);
  expect(machine.callsOf('npm')).toEqual([]);
  expect(existsSync(join(shared, '.installed-lock'))).toBe(false);
});

for (const script of ['play', 'build', 'test', 'lint', 'package']) {
  test(`scripts/${script} explains itself, and refuses a wrong call, before it installs anything`, () => {
    const machine = bareMachine({});
    expect(machine.run(`scripts/${script} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: scripts/${script}`),
    });
    expect(machine.run(`scripts/${script} --wrong`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/error: .*'--wrong'[\s\S]*Usage:/),
    });
  });
}

test('a check fails at its first failing command, the later checks still run, and the run fails', () => {
  const { status, stdout, stderr } = bareMachine({}).call(`source scripts/lib/checks.sh
    halfway() { false; echo went on; }
    check first halfway; check second no-such-linter; check third true; report_checks`);
  expect(stdout).toMatch(/^\nFAILED .* first\nFAILED .* second\npassed .* third\n$/);
  expect(stderr).toContain('error: failed: first second');
  expect(status).toBe(1);
});
