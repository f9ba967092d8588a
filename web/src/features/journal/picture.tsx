/** A board as a mosaic. It is a canvas, since an album of elements would have ten thousand. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Color, groundKind, signKind } from '../../engine/tables.ts';
import { spriteUrl } from '../../kit/art.ts';
import { cellsOf, placeOf } from '../chain/moves.ts';

export interface Motif {
  board: string[];
  ground?: string[];
  /** A chain to draw over it. */
  move?: string;
}

/** In the canvas's pixels. */
const CELL = 40;
/** A token's tile has its colour, so that the picture reads at any size. */
const TILES: Record<Color, string> = {
  red: '#c22a4c',
  green: '#1f9e56',
  blue: '#2a72d6',
  yellow: '#e0a01c',
  pink: '#d873c4',
};
const PLAIN_TILES = ['#4a3f9a', '#554aa8'];

const sprites = new Map<string, Promise<CanvasImageSource>>();

/** Drawing an SVG rasterises it each time, so that is done once. */
function spriteOf(name: string): Promise<CanvasImageSource> {
  const rasterise = async (): Promise<CanvasImageSource> => {
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: spriteUrl(name) }));
    const canvas = Object.assign(document.createElement('canvas'), { width: CELL, height: CELL });
    canvas.getContext('2d')?.drawImage(image, 0, 0, CELL, CELL);
    return canvas;
  };
  const sprite = sprites.get(name) ?? rasterise();
  sprites.set(name, sprite);
  sprite.catch(() => sprites.delete(name));
  return sprite;
}

async function paint(canvas: HTMLCanvasElement, { board, ground = [], move }: Motif): Promise<void> {
  const chain = cellsOf(move).map(placeOf);
  const cellAt = async (letter: string, x: number, y: number) => {
    const [sign, under] = [signKind(letter), groundKind(ground[y]?.[x] ?? '')];
    const kinds = (under?.overToken ? [sign, under] : [under, sign]).flatMap((kind) => (kind?.element ? kind : []));
    const isLit = !move || chain.some(({ column, row }) => column === x && row === y);
    const tile = isLit && sign?.role === 'token' ? TILES[sign.element] : PLAIN_TILES[(x + y) % 2];
    return { x, y, tile, isLit, layers: await Promise.all(kinds.map(({ name }) => spriteOf(name))) };
  };
  const cells = await Promise.all(
    board.flatMap((signs, y) => [...signs].flatMap((letter, x) => (letter === '#' ? [] : cellAt(letter, x, y)))),
  );
  Object.assign(canvas, { width: (board[0]?.length ?? 0) * CELL, height: board.length * CELL });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.scale(CELL, CELL);
  for (const { x, y, tile = '', isLit, layers } of cells) {
    Object.assign(pen, { fillStyle: tile, globalAlpha: isLit ? 1 : 0.45 });
    pen.beginPath();
    pen.roundRect(x + 0.02, y + 0.02, 0.96, 0.96, 0.2);
    pen.fill();
    for (const layer of layers) pen.drawImage(layer, x, y, 1, 1);
  }
  Object.assign(pen, { globalAlpha: 1, strokeStyle: '#fff', lineWidth: 0.17, lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  for (const { column, row } of chain) pen.lineTo(column + 0.5, row + 0.5);
  pen.stroke();
  canvas.toggleAttribute('data-painted', true);
}

/** `motif` is asked for as the picture comes into view, and again the next time if that fails. */
export function Picture({ motif }: { motif(): Motif | Promise<Motif> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const own = canvas.current as HTMLCanvasElement;
    const fill = async (): Promise<void> => {
      await paint(own, await motif());
      observer.disconnect();
    };
    const observer = new IntersectionObserver(
      (sights) => sights.some(({ isIntersecting }) => isIntersecting) && fill().catch(() => undefined),
      { root: own.closest('.leaves'), rootMargin: '50%' },
    );
    observer.observe(own);
    return () => observer.disconnect();
  }, []);
  return <canvas ref={canvas} width={1} height={1} />;
}
