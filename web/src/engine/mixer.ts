/** Music and sounds, through engine/api/sound/audio.h. Import it on demand. */
import createSound from '#wasm/sound.mjs';
import soundUrl from '#wasm/sound.wasm?url';
import { downloadWasm } from './download.ts';
import { Engine } from './engine.ts';

export class Mixer {
  private constructor(private readonly engine: Engine) {}

  static async load(): Promise<Mixer> {
    return new Mixer(await Engine.start(createSound, await downloadWasm(soundUrl)));
  }

  /** SDL adopts this context. It must be running: for a stopped one SDL mixes on a timer, even on a hidden page. */
  open(audioContext: AudioContext): boolean {
    this.engine.module.SDL2 = { ...this.engine.module.SDL2, audioContext };
    return this.engine.call('cf_open_audio') !== 0;
  }

  add(name: string, ogg: Uint8Array): boolean {
    return this.engine.call('cf_add_sound', name, ogg) !== 0;
  }

  setMusic(on: boolean): void {
    this.engine.call('cf_set_music', on);
  }

  setSounds(on: boolean): void {
    this.engine.call('cf_set_sounds', on);
  }

  play(name: string): void {
    this.engine.call('cf_play_sound', name);
  }
}
