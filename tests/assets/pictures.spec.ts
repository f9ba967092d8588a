import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';

/** From the bottom of the map to its top. */
const EPISODES = [
  'firefly-meadow',
  'mossy-hollow',
  'amber-canyon',
  'acorn-woods',
  'crystal-caves',
  'bramble-castle',
  'frost-peaks',
  'starlit-sea',
  'cloud-isles',
  'comet-garden',
];

const assets = new URL('../../web/assets/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, assets), 'utf8');
const filesIn = (folder: string) => readdirSync(new URL(folder, assets)).map((name) => `${folder}/${name}`);
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The RGBA bytes of one row of an episode's map. */
function mapRow(page: Page, episode: string, edge: 'top' | 'bottom'): Promise<number[]> {
  return page.evaluate(
    async ({ svg, edge }) => {
      const [width, height] = [480, 1500];
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const context = new OffscreenCanvas(width, 1).getContext('2d');
      if (!context) throw new Error('There is no 2D canvas.');
      context.drawImage(image, 0, edge === 'top' ? 0 : 1 - height, width, height);
      return [...context.getImageData(0, 0, width, 1).data];
    },
    { svg: read(`scenery/map-${episode}.svg`), edge },
  );
}

test('sprites use only what NanoSVG draws, since it skips the rest in silence', () => {
  const drawn = 'svg defs g path rect circle ellipse linearGradient radialGradient stop'.split(' ');
  for (const path of filesIn('sprites')) {
    const skipped = captures(read(path), /<(\w+)/g).filter((tag) => !drawn.includes(tag));
    expect(skipped, path).toEqual([]);
  }
});

test('every shape or gradient that a picture refers to is defined in it, once', () => {
  for (const path of ['sprites', 'foes', 'scenery', 'icons'].flatMap(filesIn)) {
    const ids = captures(read(path), / id="([^"]+)"/g);
    const missing = captures(read(path), /(?:href="|url\()#([\w-]+)/g).filter((id) => !ids.includes(id));
    expect(missing, path).toEqual([]);
    expect(new Set(ids).size, path).toBe(ids.length);
  }
});

test('every episode has a backdrop and a map', () => {
  const pairs = EPISODES.flatMap((id) => [`scenery/backdrop-${id}.svg`, `scenery/map-${id}.svg`]);
  const found = filesIn('scenery').filter((path) => /\/(backdrop|map)-/.test(path));
  expect(found.sort()).toEqual(pairs.sort());
});

test('each map ends in the colour that the next begins with', async ({ page }) => {
  for (const [index, upper] of EPISODES.slice(1).entries()) {
    const lower = EPISODES[index];
    const [below, above] = [await mapRow(page, lower, 'top'), await mapRow(page, upper, 'bottom')];
    const step = Math.max(...below.map((value, byte) => Math.abs(value - above[byte])));
    expect(step, `from ${lower} to ${upper}, of 255`).toBeLessThanOrEqual(8);
  }
});
