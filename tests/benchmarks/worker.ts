/** A worker of this folder, in Chromium. It answers each message with one. */
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import playwrightConfig from '../../playwright.config.ts';
import { ROOT } from './runs.ts';

export interface BenchmarkWorker<Answer> {
  browser: string;
  ask(message: unknown): Promise<Answer>;
  close(): Promise<void>;
}

export async function openWorker<Answer>(file: string): Promise<BenchmarkWorker<Answer>> {
  const server = await createServer({
    root: ROOT,
    configFile: false,
    cacheDir: 'build/benchmarks/vite',
    resolve: { alias: { '#wasm': join(ROOT, 'build/wasm') } },
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
  });
  await server.listen();
  const browser = await chromium.launch(playwrightConfig.use?.launchOptions);
  const page = await browser.newPage();
  // Any document of the server's origin may start the worker.
  await page.goto(`${server.resolvedUrls?.local[0]}package.json`);
  const worker = await page.evaluateHandle((url) => new Worker(url, { type: 'module' }), `/tests/benchmarks/${file}`);
  return {
    browser: `Chromium ${browser.version()}`,
    ask: (message) =>
      worker.evaluate(
        (running, sent) =>
          new Promise<Answer>((done, fail) => {
            running.addEventListener('message', ({ data }) => done(data), { once: true });
            running.addEventListener('error', () => fail(new Error('The worker failed')), { once: true });
            running.postMessage(sent);
          }),
        message,
      ),
    close: async () => {
      await browser.close();
      await server.close();
    },
  };
}
