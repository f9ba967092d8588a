import { type ChildProcess, spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort } from '../support/free-port.ts';

export interface BrowserEngine {
  /** The WebDriver server's command line. */
  driver(port: number): string[];
  capabilities(): object;
  environment?: Record<string, string>;
}

/** The little of W3C WebDriver that the smoke tests need. Playwright drives only its own builds of these browsers. */
export class Browser {
  /** What the driver and the browser have printed. */
  log = '';
  private driver?: ChildProcess;
  private address = '';
  private session = '';

  /** Both browsers need a display for WebGL. */
  async start(engine: BrowserEngine) {
    const port = await freePort();
    this.address = `http://127.0.0.1:${port}`;
    const display = ['--auto-servernum', '--server-args=-screen 0 1440x1000x24 -nolisten tcp'];
    const env = { ...process.env, ...engine.environment };
    this.driver = spawn('xvfb-run', [...display, ...engine.driver(port)], { detached: true, env });
    this.driver.on('error', (error) => (this.log += error));
    for (const output of [this.driver.stdout, this.driver.stderr]) output?.on('data', (text) => (this.log += text));
    await expect(() => this.send('GET', '/status'), `${engine.driver(port)[0]} should start`).toPass({
      timeout: 30_000,
    });
    const { sessionId } = await this.send('POST', '/session', { capabilities: { alwaysMatch: engine.capabilities() } });
    this.session = `/session/${sessionId}`;
  }

  async stop() {
    if (this.session) await this.send('DELETE', '').catch(() => undefined);
    // The whole process group: the display, the driver and what is left of the browser.
    if (this.driver?.pid && this.driver.exitCode === null) process.kill(-this.driver.pid);
  }

  async open(url: string, width: number, height: number) {
    await this.send('POST', '/url', { url: 'about:blank' });
    await this.send('POST', '/window/rect', { x: 0, y: 0, width, height });
    await this.send('POST', '/url', { url });
  }

  /** Runs the function in the page. */
  evaluate<Value>(script: (...values: string[]) => Value, ...args: string[]): Promise<Awaited<Value>> {
    return this.send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  attribute(selector: string, name: string) {
    return this.evaluate((css, key) => document.querySelector(css)?.getAttribute(key), selector, name);
  }

  text(selector: string) {
    return this.evaluate((css) => document.querySelector(css)?.textContent, selector);
  }

  centerOf(selector: string) {
    return this.evaluate((css) => {
      const box = (document.querySelector(css) as Element).getBoundingClientRect();
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    }, selector);
  }

  /** Real mouse events, through the middle of each element. With one element it is a click. */
  async drag(...selectors: string[]) {
    const moves = [];
    for (const selector of selectors) moves.push({ type: 'pointerMove', ...(await this.centerOf(selector)) });
    const [first, ...rest] = moves;
    const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
    await this.send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async press(value: string) {
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
    await this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** A PNG, in base64. */
  screenshot(): Promise<string> {
    return this.send('GET', '/screenshot');
  }

  private async send(method: string, path: string, body?: object) {
    const request = { method, headers: { 'Content-Type': 'application/json' }, body: body && JSON.stringify(body) };
    const response = await fetch(this.address + this.session + path, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
