import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { signature } from '../../web/src/engine/bots.ts';

test('the release WebAssembly plays thousands of seeded games exactly as the native build does', async () => {
  const pinned = JSON.parse(readFileSync(new URL('../fixtures/signature.json', import.meta.url), 'utf8'));
  expect(signature(await startModule('core'))).toBe(pinned.digest);
});
