import type { Answer, Request } from './messages.ts';

/** A worker with its own core, as the page sees it. */
export class BotWorker {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting: ((answer: Answer) => void)[] = [];

  constructor() {
    this.worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => this.waiting.shift()?.(data));
    this.worker.addEventListener('error', ({ message }) => this.stop(message ?? ''));
  }

  get isIdle(): boolean {
    return this.waiting.length === 0;
  }

  ask(request: Request): Promise<Answer> {
    this.worker.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(reason: string): void {
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) resolve({ type: 'failure', reason });
  }
}
