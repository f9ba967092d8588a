import type { Question, Reply } from './worker.ts';

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, { resolve(move: string | null): void; reject(error: Error): void }>();

/** The next question starts a new worker, so one failed download does not end hints for good. */
function fail(reason: string): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new Error(reason));
  waiting.clear();
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('error', () => fail('The hint worker could not start'));
  started.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
    if ('error' in data) return fail(data.error);
    waiting.get(data.id)?.resolve(data.move);
    waiting.delete(data.id);
  });
  return started;
}

/** A good move, or null if there is none. The worker is fetched when first needed. */
export function advise(game: Question['game'], position: string): Promise<string | null> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    const question: Question = { id: ++lastId, game, position };
    waiting.set(question.id, { resolve, reject });
    worker.postMessage(question);
  });
}
