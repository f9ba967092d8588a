import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What axe finds wrong with the page. A game in a frame has checks of its own. */
export async function violations(page: Page) {
  // Starting axe costs more than a check, so a document keeps it.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${readFileSync(AXE, 'utf8')}\n;undefined`);
  return page.evaluate(async () => {
    const found = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
    return found.violations.map(({ id, nodes }) => [id, nodes.map((node) => [node.html, node.failureSummary])]);
  });
}
