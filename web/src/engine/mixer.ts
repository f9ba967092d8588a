/** Music and sounds, through engine/api/sound/audio.h. Import it on demand. */
import createSound from '#wasm/sound.mjs';
import soundUrl from '#wasm/sound.wasm?url';
import { downloadWasm } from './download.ts';
import { Engine, Header } from './engine.ts';

export class Mixer extends Header {
  readonly add = this.flag<[name: string, ogg: Uint8Array]>('cf_add_sound');
  readonly setMusic = this.action<[on: boolean]>('cf_set_music');
  readonly setSounds = this.action<[on: boolean]>('cf_set_sounds');
  readonly play = this.action<[name: string]>('cf_play_sound');

  static async load(): Promise<Mixer> {
    return new Mixer(await Engine.start(createSound, await downloadWasm(soundUrl)));
  }

  /** SDL adopts this context. It must be running: for a stopped one SDL mixes on a timer, even on a hidden page. */
  open(audioContext: AudioContext): boolean {
    this.engine.module.SDL2 = { ...this.engine.module.SDL2, audioContext };
    return this.engine.exported('cf_open_audio')() !== 0;
  }
}
