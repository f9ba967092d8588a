/** One running WebAssembly module, and the calling convention of engine/api/common/border.h. */

type FunctionName = `cf_${string}`;

interface EmscriptenModule extends Record<`_${FunctionName}`, (...values: number[]) => number> {
  HEAPU8: Uint8Array;
  canvas?: HTMLCanvasElement;
  /** Where SDL looks for an audio context before it makes one. */
  SDL2?: { audioContext?: AudioContext };
}

export type ModuleFactory = (options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}) => Promise<EmscriptenModule>;

/** Text or a file's raw bytes. It crosses as two arguments, a pointer and a size. */
export type Source = string | Uint8Array;

type Argument = number | boolean | Source;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Engine {
  private constructor(readonly module: EmscriptenModule) {}

  static start(factory: ModuleFactory, wasm: WebAssembly.Module): Promise<Engine> {
    return new Promise((resolve, reject) => {
      factory({
        instantiateWasm: (imports, receive) => void WebAssembly.instantiate(wasm, imports).then(receive).catch(reject),
      }).then((module) => resolve(new Engine(module)), reject);
    });
  }

  /** One of its functions. What that returns is a number, a pointer or nothing. */
  exported(name: FunctionName): (...values: Argument[]) => number {
    const call = this.module[`_${name}`];
    if (!call) throw new Error(`The engine has no function ${name}`);
    return (...values) => {
      // Most calls, and all those of a frame.
      if (values.every((value) => typeof value === 'number')) return call(...values);
      const buffers: number[] = [];
      try {
        return call(...values.flatMap((value) => this.numbersOf(value, buffers)));
      } finally {
        for (const pointer of buffers) this.exported('cf_free')(pointer);
      }
    };
  }

  textAt(pointer: number): string {
    const heap = this.module.HEAPU8;
    return decoder.decode(heap.subarray(pointer, heap.indexOf(0, pointer)));
  }

  /** Calls a function that answers with JSON. */
  ask<Answer>(name: FunctionName, ...values: Argument[]): Answer {
    return JSON.parse(this.textAt(this.exported(name)(...values)));
  }

  private numbersOf(value: Argument, buffers: number[]): number[] {
    if (typeof value === 'number' || typeof value === 'boolean') return [Number(value)];
    const bytes = typeof value === 'string' ? encoder.encode(value) : value;
    const pointer = this.exported('cf_alloc')(bytes.length + 1);
    if (pointer === 0) throw new Error('The engine is out of memory');
    buffers.push(pointer);
    // Read anew each time: growing memory detaches the old view.
    this.module.HEAPU8.set(bytes, pointer);
    return [pointer, bytes.length];
  }
}

/**
 * Declares a function that answers with JSON as C does: the answer, then the parameters. It takes the engine first.
 * @__NO_SIDE_EFFECTS__
 */
export function json<Answer, Given extends Argument[] = []>(name: FunctionName) {
  return (engine: Engine, ...values: Given): Answer => engine.ask(name, ...values);
}

/** A header whose functions share a state in the module. Each is declared likewise, as a field, by what it returns. */
export abstract class Header {
  constructor(protected readonly engine: Engine) {}

  protected action<Given extends Argument[] = []>(name: FunctionName): (...values: Given) => void {
    return this.engine.exported(name);
  }

  protected number<Given extends Argument[] = []>(name: FunctionName): (...values: Given) => number {
    return this.engine.exported(name);
  }

  protected flag<Given extends Argument[] = []>(name: FunctionName): (...values: Given) => boolean {
    const call = this.engine.exported(name);
    return (...values) => call(...values) !== 0;
  }

  protected text(name: FunctionName): () => string {
    const call = this.engine.exported(name);
    return () => this.engine.textAt(call());
  }

  protected json<Answer, Given extends Argument[] = []>(name: FunctionName): (...values: Given) => Answer {
    return (...values) => this.engine.ask(name, ...values);
  }
}
