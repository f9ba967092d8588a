import type { Page } from '@playwright/test';

import { WITH_PIXELS } from './chromium.ts';
import { test } from './game-page.ts';

/** For whatever takes a screenshot. The browser of the other tests draws none. */
export const pixelTest = test.extend({ launchOptions: WITH_PIXELS });

type Point = { x: number; y: number };

/** The mean red, green and blue that the screen shows in a small square around each point, from one screenshot. */
export async function colorsAt(page: Page, points: Point[]): Promise<number[][]> {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 4, Math.min(...ys) - 4];
  const clip = { x, y, width: Math.max(...xs) + 4 - x, height: Math.max(...ys) + 4 - y };
  const png = await page.screenshot({ clip, scale: 'css' });
  return page.evaluate(
    async ({ base64, corners }) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      return corners.map(([left, top]) => {
        const { data } = context.getImageData(left, top, 8, 8);
        const sum = (channel: number) => data.reduce((all, value, at) => (at % 4 === channel ? all + value : all), 0);
        return [0, 1, 2].map((channel) => (255 * sum(channel)) / sum(3));
      });
    },
    { base64: png.toString('base64'), corners: points.map((point) => [point.x - 4 - x, point.y - 4 - y]) },
  );
}

export const colorAt = async (page: Page, point: Point): Promise<number[]> => (await colorsAt(page, [point]))[0];
