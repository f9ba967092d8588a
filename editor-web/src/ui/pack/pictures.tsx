/** A level in small. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type LevelJson, spriteUrl, subjectOf } from '#game';
import { inspect } from '../../model/draft.ts';
import { isOverToken, type Layer, NO_CELL, spriteOf } from '../../model/elements.ts';
import { type Grid, widthOf } from '../../model/grid.ts';
import { SWATCHES } from '../../model/swatches.ts';
import { t } from '../../strings/index.ts';
import { Button, SubjectArt, startPlaytest } from '../controls/index.ts';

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
  const context = Object.assign(canvas, { width: pixels, height: pixels }).getContext('2d');
  if (!context) return;
  const cell = Math.floor(pixels / Math.max(widthOf(grid), grid.length, 5));
  context.translate(Math.round((pixels - cell * widthOf(grid)) / 2), Math.round((pixels - cell * grid.length) / 2));
  context.imageSmoothingQuality = 'high';
  for (const [row, tiles] of grid.entries()) {
    for (const [column, tile] of tiles.entries()) {
      if (tile.sign === NO_CELL) continue;
      context.fillStyle = CELL_COLORS[(row + column) % 2] ?? '';
      context.fillRect(column * cell, row * cell, cell, cell);
      const layers: Layer[] = isOverToken(tile.ground) ? ['sign', 'ground'] : ['ground', 'sign'];
      for (const layer of layers) {
        const sprite = sprites.get(spriteOf({ layer, letter: tile[layer] }) ?? '');
        if (sprite) context.drawImage(sprite, column * cell, row * cell, cell, cell);
      }
    }
  }
}

export function Thumbnail({ grid, size }: { grid: Grid; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    void spritesReady.then(() => canvas.current && draw(canvas.current, grid, size));
  }, [grid, size]);
  return <canvas ref={canvas} class="thumbnail" style={{ width: `${size}px`, height: `${size}px` }} />;
}

/** A level that the designer is offered, and has not taken yet. `figure` is its win rate, or a riddle's grade. */
export function LevelPreview({ level, figure, size }: { level: string; figure: string; size: number }): JSX.Element {
  const { grid, fields } = useMemo(() => inspect({ text: level }), [level]);
  const { moves, goals, foe }: LevelJson = JSON.parse(level);
  function goalFigure(goal: LevelJson['goals'][number] & { count?: number; target?: number }): JSX.Element {
    const { name } = subjectOf(goal);
    return (
      <span title={t().goals[name]}>
        <span role="img" aria-label={t().goals[name]}>
          <SubjectArt subject={name} level={fields} />
        </span>
        {name === 'foe' ? foe?.health : (goal.count ?? goal.target)}
      </span>
    );
  }
  return (
    <>
      <Thumbnail grid={grid} size={size} />
      <span class="preview-goals">{goals.map(goalFigure)}</span>
      <small class="preview-figures">
        {t().moveCount({ count: moves })} · {figure}
      </small>
    </>
  );
}

export const PlayButton = ({ level }: { level: string }): JSX.Element => (
  <Button label={t().play} icon="play" class="preview-play" onClick={() => startPlaytest(level)} />
);
