/** The canvas and its input, through engine/api/player/canvas.h. Coordinates are the canvas's own pixels. */
import type { Engine, Source } from './engine.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The bits of view::Notice. */
export const Notice = { moved: 1, linked: 2, tallied: 4, blasted: 8, shuffled: 16, cascade: 32, threw: 64 } as const;

export class Canvas {
  /** Hears each sound as it falls due. */
  onSound?: (name: string) => void;

  constructor(private readonly engine: Engine) {}

  /** False if there is no WebGL. */
  open(element: HTMLCanvasElement): boolean {
    this.engine.module.canvas = element;
    return this.engine.call('cf_open_canvas') !== 0;
  }

  addSprite(name: string, svg: Source): boolean {
    return this.engine.call('cf_add_sprite', name, svg) !== 0;
  }

  /** Those that the game on the canvas waits for. */
  missingSprites(): Set<string> {
    return new Set(this.engine.ask<string[]>('cf_missing_sprites'));
  }

  resize(width: number, height: number, board: Box, pixelRatio: number): void {
    this.engine.call('cf_resize', width, height, board.x, board.y, board.width, board.height, pixelRatio);
  }

  layout(): (Point & { cell: number }) | null {
    return this.engine.ask('cf_layout');
  }

  setReducedMotion(reduced: boolean): void {
    this.engine.call('cf_set_reduced_motion', reduced);
  }

  pointer(action: 'down' | 'move' | 'up', id: number, { x, y }: Point): void {
    this.engine.call(`cf_pointer_${action}`, id, x, y);
  }

  cancelPointer(id: number): void {
    this.engine.call('cf_pointer_cancel', id);
  }

  cancelGesture(): void {
    this.engine.call('cf_cancel_gesture');
  }

  frame(seconds: number): void {
    if (this.engine.call('cf_frame', seconds) === 0) return;
    for (const name of this.engine.ask<string[]>('cf_take_sounds')) this.onSound?.(name);
  }

  isAnimating(): boolean {
    return this.engine.call('cf_is_animating') !== 0;
  }

  isBusy(): boolean {
    return this.engine.call('cf_is_busy') !== 0;
  }

  takeNotices(): number {
    return this.engine.call('cf_take_notices');
  }

  celebrate(): void {
    this.engine.call('cf_celebrate');
  }

  hideGame(): void {
    this.engine.call('cf_hide_game');
  }
}
