import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { spare } from '../support/sparing.ts';

export const CHAINFALL = 'build/native/chainfall';

export const THIN_ICE = {
  version: 1,
  name: 'Test ice',
  moves: 14,
  colors: ['red', 'green', 'blue', 'yellow'],
  goals: [
    { type: 'collect', color: 'red', count: 20 },
    { type: 'clear', obstacle: 'ice' },
  ],
  stars: [2, 5],
  board: ['#.....#', '.......', '..iIi..', '.......', '.s...S.'],
};

export function jsonFile(name: string, contents: object | string) {
  const text = typeof contents === 'string' ? contents : JSON.stringify(contents);
  return { name, mimeType: 'application/json', buffer: Buffer.from(text) };
}

/** The editor, as a designer uses it. */
export class Editor {
  readonly problems: Locator;
  readonly notices: Locator;
  readonly levels: Locator;

  constructor(readonly page: Page) {
    this.problems = page.locator('.problem');
    this.notices = page.locator('.notice');
    this.levels = page.locator('.level-row');
  }

  async open(hash = '') {
    await this.page.goto(`editor/${hash}`);
    await this.cell('a1').waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.cell('a1').waitFor();
  }

  cell(name: string) {
    return this.page.locator(`.board [data-cell=${name}]`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  number(name: string) {
    return this.page.getByRole('spinbutton', { name, exact: true });
  }

  get name() {
    return this.page.getByRole('textbox', { name: 'Name', exact: true });
  }

  async typeNumber(name: string, value: number) {
    await this.number(name).click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.type(`${value}\n`);
  }

  async centre(name: string) {
    const box = await this.cell(name).boundingBox();
    if (!box) throw new Error(`The cell ${name} is not shown`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** One mouse sample a named cell, so the cells between them are skipped as in a quick stroke. */
  async drag(cells: string, button: 'left' | 'right' = 'left') {
    const points = await Promise.all(cells.split('-').map((name) => this.centre(name)));
    for (const [index, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down({ button });
    }
    await this.page.mouse.up({ button });
  }

  rows(layer: 'sign' | 'ground' = 'sign') {
    return this.page
      .locator('.board [role=row]')
      .evaluateAll(
        (rows, name) => rows.map((row) => [...row.children].map((cell) => cell.getAttribute(name) ?? '.').join('')),
        `data-${layer}`,
      );
  }

  async expectRows(rows: string[], layer: 'sign' | 'ground' = 'sign') {
    await expect.poll(() => this.rows(layer)).toEqual(rows);
  }

  async choose(...files: ReturnType<typeof jsonFile>[]) {
    await this.page.locator('input[type=file]').setInputFiles(files);
  }

  async import(level: { board: string[] } & Record<string, unknown>) {
    await this.choose(jsonFile('level.json', level));
    await this.expectRows(level.board);
  }

  async download(button = 'Export') {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, text: await readFile(path, 'utf8') };
  }

  async exported() {
    return JSON.parse((await this.download()).text);
  }

  async shareLink() {
    await this.button('Share').click();
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.page.keyboard.press('Escape');
    await expect(this.page.locator('dialog')).toHaveCount(0);
    return link;
  }

  async openPack(name: string) {
    await this.page.locator('.pack-switch').click();
    await this.page.locator('.pack-list button', { hasText: name }).click();
  }

  async expectPack(name: string, levels: string[]) {
    await expect(this.page.locator('.pack-switch')).toHaveText(name);
    await this.expectNames(levels);
  }

  async expectNames(names: string[]) {
    await expect(this.page.locator('.level-name')).toHaveText(names.map((name, index) => `${index + 1} ${name}`));
  }
}

function silenceWorkers() {
  window.Worker = class extends EventTarget {
    postMessage() {}
    terminate() {}
  };
}

/**
 * Fails any test in which a page throws, or breaks its Content-Security-Policy. The bots and the game in its frame
 * would take most of a small machine, so they stay silent unless a test asks for them.
 */
export const test = base.extend<{ editor: Editor; withBots: boolean; withGame: boolean }>({
  viewport: { width: 1366, height: 768 },
  withBots: [false, { option: true }],
  withGame: [false, { option: true }],
  editor: async ({ page, context, withBots, withGame }, use) => {
    await spare(context);
    // Not by routes, which would turn the browser's cache off and lead every request through this process.
    if (!withBots) await context.addInitScript(silenceWorkers);
    if (!withGame) await context.addInitScript(() => window === top || stop());
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await use(new Editor(page));
    expect(faults).toEqual([]);
  },
});
