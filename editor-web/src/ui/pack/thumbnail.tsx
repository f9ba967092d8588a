import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { spriteUrl } from '#game';
import type { Layer } from '../../model/elements.ts';
import { isOverToken, NO_CELL, spriteOf } from '../../model/elements.ts';
import { type Grid, widthOf } from '../../model/grid.ts';
import { SWATCHES } from '../../model/swatches.ts';

const SPRITE_PIXELS = 48;
const CELL_COLORS = ['#3b317c', '#443a8a'];

/** Rasterised once: drawing an SVG anew for each cell would make scrolling stutter. */
const sprites = new Map<string, HTMLCanvasElement>();
const spritesReady = Promise.allSettled(
  SWATCHES.flatMap((ink) => spriteOf(ink) ?? []).map(async (name) => {
    const image = Object.assign(new Image(), { src: spriteUrl(name) });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE_PIXELS, height: SPRITE_PIXELS });
    canvas.getContext('2d')?.drawImage(image, 0, 0, SPRITE_PIXELS, SPRITE_PIXELS);
    sprites.set(name, canvas);
  }),
);

function draw(canvas: HTMLCanvasElement, grid: Grid, size: number): void {
  const pixels = Math.round(size * Math.max(devicePixelRatio, 2));
  canvas.width = pixels;
  canvas.height = pixels;
  const context = canvas.getContext('2d');
  if (!context) return;
  const cell = Math.floor(pixels / Math.max(widthOf(grid), grid.length, 5));
  context.translate(Math.round((pixels - cell * widthOf(grid)) / 2), Math.round((pixels - cell * grid.length) / 2));
  context.imageSmoothingQuality = 'high';
  grid.forEach((tiles, row) => {
    tiles.forEach((tile, column) => {
      if (tile.sign === NO_CELL) return;
      context.fillStyle = CELL_COLORS[(row + column) % 2] ?? '';
      context.fillRect(column * cell, row * cell, cell, cell);
      const layers: Layer[] = isOverToken(tile.ground) ? ['sign', 'ground'] : ['ground', 'sign'];
      for (const layer of layers) {
        const sprite = sprites.get(spriteOf({ layer, letter: tile[layer] }) ?? '');
        if (sprite) context.drawImage(sprite, column * cell, row * cell, cell, cell);
      }
    });
  });
}

export function Thumbnail({ grid, size }: { grid: Grid; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    void spritesReady.then(() => canvas.current && draw(canvas.current, grid, size));
  }, [grid, size]);
  return <canvas ref={canvas} class="thumbnail" style={{ width: `${size}px`, height: `${size}px` }} />;
}
