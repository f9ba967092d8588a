import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { scratchFolder } from '../browser/support/hosted.ts';

test("clang-tidy's cache serves another checkout, and hides no fault in a header's header", () => {
  const cache = scratchFolder();
  const tidy = (declaration: string) => {
    const root = scratchFolder();
    for (const folder of ['engine/base', 'build/native']) mkdirSync(join(root, folder), { recursive: true });
    copyFileSync('.clang-tidy', join(root, '.clang-tidy'));
    writeFileSync(join(root, 'build/native/compile_commands.json'), '[]');
    writeFileSync(join(root, 'engine/base/source.cpp'), '#include "base/outer.h"\n');
    writeFileSync(join(root, 'engine/base/outer.h'), '#include "inner.h"\n');
    writeFileSync(join(root, 'engine/base/inner.h'), declaration);
    const command = [resolve('scripts/lib/tidy.ts'), root, 'engine'];
    const options = { cwd: root, env: { ...process.env, CACHE: cache }, encoding: 'utf8' as const };
    return spawnSync(resolve('node_modules/.bin/tsx'), command, options);
  };
  expect([tidy('void wellNamed();').status, tidy('void wellNamed();').status]).toEqual([0, 0]);
  expect(readdirSync(join(cache, 'tidy'))).toHaveLength(1);
  for (const attempt of [tidy('void Badly_Named();'), tidy('void Badly_Named();')]) {
    expect(attempt).toMatchObject({ status: 1, stderr: expect.stringContaining('Badly_Named') });
  }
});
