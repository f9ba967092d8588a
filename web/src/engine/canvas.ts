/** The canvas and its input, through engine/api/player/canvas.h. Coordinates are the canvas's own pixels. */
import { Header, type Source } from './engine.ts';

export interface Point {
  x: number;
  y: number;
}

type Touch = [id: number, x: number, y: number];
type Box = [x: number, y: number, width: number, height: number];

/** The bits of view::Notice. */
export const Notice = { moved: 1, linked: 2, tallied: 4, blasted: 8, shuffled: 16, cascade: 32, threw: 64 } as const;

export class Canvas extends Header {
  /** Hears each sound as it falls due, once a frame. */
  onSound?: (name: string) => void;

  readonly addSprite = this.flag<[name: string, svg: Source]>('cf_add_sprite');
  /** Those that the game on the canvas waits for. */
  readonly missingSprites = this.json<string[]>('cf_missing_sprites');
  readonly resize = this.action<[width: number, height: number, ...board: Box, pixelRatio: number]>('cf_resize');
  readonly layout = this.json<(Point & { cell: number }) | null>('cf_layout');
  readonly setReducedMotion = this.action<[reduced: boolean]>('cf_set_reduced_motion');
  readonly pointer = {
    down: this.action<Touch>('cf_pointer_down'),
    move: this.action<Touch>('cf_pointer_move'),
    up: this.action<Touch>('cf_pointer_up'),
  };
  readonly cancelPointer = this.action<[id: number]>('cf_pointer_cancel');
  readonly cancelGesture = this.action('cf_cancel_gesture');
  readonly isAnimating = this.flag('cf_is_animating');
  readonly isBusy = this.flag('cf_is_busy');
  readonly takeNotices = this.number('cf_take_notices');
  readonly celebrate = this.action('cf_celebrate');
  readonly hideGame = this.action('cf_hide_game');
  /** True if sounds have fallen due. */
  private readonly draw = this.flag<[seconds: number]>('cf_frame');
  private readonly takeSounds = this.json<string[]>('cf_take_sounds');

  /** False if there is no WebGL. */
  open(element: HTMLCanvasElement): boolean {
    this.engine.module.canvas = element;
    return this.engine.exported('cf_open_canvas')() !== 0;
  }

  frame(seconds: number): void {
    if (this.draw(seconds)) for (const name of new Set(this.takeSounds())) this.onSound?.(name);
  }
}
