import { Canvas, type Point } from '../engine/canvas.ts';
import { downloadBytes } from '../engine/download.ts';
import type { Engine } from '../engine/engine.ts';
import { sprites, spriteUrl } from './art.ts';
import { byId, reducedMotion, setVariables } from './dom.ts';
import { fitBoard } from './fit.ts';
import type { Mode } from './mode.ts';
import { explainFailedDownload, loadPart } from './parts.tsx';
import { beginMotion, endMotion } from './rest.ts';

/** Within the board's room, in pixels of the window. */
type BoardPlace = Record<'board-x' | 'board-y' | 'cell-width' | 'cell-height', number>;

/** The canvas: its size, its frames, and its life after a lost WebGL context. It draws only while something changes. */
export class Display {
  readonly canvas: Canvas;
  mode?: Mode;
  private element = byId<HTMLCanvasElement>('canvas');
  private readonly area = byId('board-area');
  private readonly grid = byId('grid');
  private scale: Point = { x: 1, y: 1 };
  private measured = '';
  private frameRequest = 0;
  private lastFrame?: number;
  private wasBusy = false;
  private toldBusy?: boolean;
  private contextLost = false;
  private opening = false;
  private lacksSprites = false;

  constructor(
    engine: Engine,
    private readonly onNoWebGl: () => void,
  ) {
    this.canvas = new Canvas(engine);
    for (const [name, svg] of sprites) this.canvas.addSprite(name, svg);
    this.canvas.setReducedMotion(reducedMotion.matches);
    reducedMotion.addEventListener('change', () => this.canvas.setReducedMotion(reducedMotion.matches));
    // SDL hears only of the window's size, and the board's room changes for other reasons too.
    const observer = new ResizeObserver(() => this.measure());
    for (const observed of [this.area, byId('app')]) observer.observe(observed);
    window.addEventListener('resize', () => this.fit());
    this.watchPixelRatio();
    document.addEventListener('visibilitychange', () => {
      this.lastFrame = undefined;
      if (this.contextLost) this.replaceCanvas();
      this.update();
    });
  }

  /** False if there is no WebGL. */
  open(): boolean {
    this.element.addEventListener('webglcontextlost', () => {
      this.contextLost = true;
      // After a pause, since a graphics driver that has just been reset refuses new contexts for a moment.
      setTimeout(() => this.replaceCanvas(), 300);
    });
    return this.canvas.open(this.element);
  }

  /** Call it when a new game has been put on the canvas. */
  show(): void {
    this.wasBusy = true;
    this.fetchSprites().catch(explainFailedDownload);
    this.fit();
    // A screen with no board is never measured.
    this.report();
  }

  /** Chooses the page's layout anew. That is never done for a passing change, such as a tip, in the middle of play. */
  fit(): void {
    fitBoard(() => this.layOut()?.['cell-width']);
    this.measured = '';
    this.measure();
  }

  /** Call it after anything that may have changed the game: tells the mode, and asks for a frame. */
  update(): void {
    beginMotion();
    this.report();
    this.requestFrame();
  }

  /** While another screen is being fetched, the grid still mirrors the old one, and says that it is busy. */
  setOpening(opening: boolean): void {
    this.opening = opening;
    this.report();
  }

  cancelGesture(): void {
    this.canvas.cancelGesture();
    this.update();
  }

  toCanvas(clientX: number, clientY: number): Point {
    return { x: clientX * this.scale.x, y: clientY * this.scale.y };
  }

  /** The engine holds a game back until it has them all. */
  private async fetchSprites(): Promise<void> {
    const names = this.canvas.missingSprites();
    this.lacksSprites = names.length > 0;
    if (!this.lacksSprites) return;
    const add = async (name: string): Promise<boolean> =>
      this.canvas.addSprite(name, await downloadBytes(spriteUrl(name)));
    await loadPart(() => Promise.all(names.map(add)));
    this.lacksSprites = this.canvas.missingSprites().length > 0;
    this.update();
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.fit();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  }

  /** Gives the engine the canvas's size and the board's room. Undefined on a screen with no board. */
  private layOut(): BoardPlace | undefined {
    const page = this.element.getBoundingClientRect();
    const area = this.area.getBoundingClientRect();
    if (page.height === 0) return undefined;
    const width = Math.round(page.width * devicePixelRatio);
    const height = Math.round(page.height * devicePixelRatio);
    const scale = { x: width / page.width, y: height / page.height };
    this.scale = scale;
    const { x, y } = this.toCanvas(area.x, area.y);
    this.canvas.resize(width, height, x, y, area.width * scale.x, area.height * scale.y, devicePixelRatio);
    const layout = this.canvas.layout();
    if (!layout) return undefined;
    return {
      'board-x': layout.x / scale.x - area.x,
      'board-y': layout.y / scale.y - area.y,
      'cell-width': layout.cell / scale.x,
      'cell-height': layout.cell / scale.y,
    };
  }

  private measure(): void {
    const page = this.element.getBoundingClientRect();
    const area = this.area.getBoundingClientRect();
    const measured = JSON.stringify([page, area, devicePixelRatio]);
    if (measured === this.measured || area.width === 0 || page.height === 0) return;
    this.measured = measured;

    for (const [name, pixels] of Object.entries(this.layOut() ?? {})) {
      setVariables(this.area, { [name]: `calc(${pixels}px / var(--scale, 1))` });
    }
    this.mode?.onLayout?.();
    // Resizing has wiped the canvas, and the page is painted before the next frame comes.
    this.canvas.frame(0);
    this.update();
  }

  private report(): void {
    const notices = this.canvas.takeNotices();
    if (notices !== 0) this.mode?.onNotices?.(notices);
    const busy = this.lacksSprites || this.canvas.isBusy();
    const settled = this.wasBusy && !busy;
    this.wasBusy = busy;
    this.tellBusy(busy || this.opening || !this.mode);
    if (settled) this.mode?.onSettled?.();
  }

  /** Remembered here, since reading it back from the page would cost every frame. */
  private tellBusy(busy: boolean): void {
    if (busy !== this.toldBusy) this.grid.setAttribute('aria-busy', `${busy}`);
    this.toldBusy = busy;
  }

  private requestFrame(): void {
    if (document.hidden || this.lacksSprites) {
      endMotion();
      return;
    }
    this.frameRequest ||= requestAnimationFrame((now) => {
      this.frameRequest = 0;
      this.canvas.frame((now - (this.lastFrame ?? now - 16)) / 1000);
      this.report();
      const goesOn = this.canvas.isAnimating();
      this.lastFrame = goesOn ? now : undefined;
      if (goesOn) this.requestFrame();
      else endMotion();
    });
  }

  /** The browser may never restore a lost context, but a new canvas gets a new one. The game itself is untouched. */
  private replaceCanvas(): void {
    if (!this.contextLost || document.hidden) return;
    this.contextLost = false;
    const fresh = this.element.cloneNode() as HTMLCanvasElement;
    this.element.replaceWith(fresh);
    this.element = fresh;
    this.measured = '';
    if (this.open()) this.measure();
    else this.onNoWebGl();
  }
}
