import { type BrowserContextOptions, chromium } from '@playwright/test';
import { preview } from 'vite';
import config from '../../../playwright.config.ts';
import { GamePage, PHONE } from './game-page.ts';

/** dist/ in Chromium, for scripts that run outside the test runner. */
export async function openSite(flags: string[] = []) {
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const launchOptions = config.use?.launchOptions;
  const browser = await chromium.launch({ ...launchOptions, args: [...(launchOptions?.args ?? []), ...flags] });
  return {
    browser,
    /** In a browser profile of its own. */
    async newGame(options: BrowserContextOptions = {}) {
      const baseURL = server.resolvedUrls?.local[0];
      return new GamePage(await browser.newPage({ ...PHONE, baseURL, serviceWorkers: 'block', ...options }));
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
