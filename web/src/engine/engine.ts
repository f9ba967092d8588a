/** One running WebAssembly module, and the calling convention of engine/api/common/border.h. */

type FunctionName = `cf_${string}`;

interface ModuleState {
  HEAPU8: Uint8Array;
  canvas?: HTMLCanvasElement;
  /** Where SDL looks for an audio context before it makes one. */
  SDL2?: { audioContext?: AudioContext };
}

type EmscriptenModule = ModuleState & Record<`_${FunctionName}`, (...values: number[]) => number>;

interface ModuleOptions {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}

export type ModuleFactory = (options: ModuleOptions) => Promise<EmscriptenModule>;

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

  /** Calls a function that returns a number, or nothing. */
  call(name: FunctionName, ...values: Argument[]): number {
    const exported = this.module[`_${name}`];
    if (!exported) throw new Error(`The engine has no function ${name}`);
    // Most calls, and all those of a frame.
    if (values.every((value) => typeof value === 'number')) return exported(...values);
    const buffers: number[] = [];
    try {
      const numbers = values.flatMap((value) => {
        if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
        const bytes = typeof value === 'string' ? encoder.encode(value) : value;
        const pointer = this.call('cf_alloc', bytes.length + 1);
        if (pointer === 0) throw new Error('The engine is out of memory');
        buffers.push(pointer);
        // Read anew each time: growing memory detaches the old view.
        this.module.HEAPU8.set(bytes, pointer);
        return [pointer, bytes.length];
      });
      return exported(...numbers);
    } finally {
      for (const pointer of buffers) this.call('cf_free', pointer);
    }
  }

  /** Calls a function that answers with text. */
  askText(name: FunctionName, ...values: Argument[]): string {
    const pointer = this.call(name, ...values);
    const heap = this.module.HEAPU8;
    return decoder.decode(heap.subarray(pointer, heap.indexOf(0, pointer)));
  }

  /** Calls a function that answers with JSON. */
  ask<Answer>(name: FunctionName, ...values: Argument[]): Answer {
    return JSON.parse(this.askText(name, ...values));
  }
}
