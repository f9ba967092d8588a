/** Music and sounds, through engine/api/player/audio.h. */
import type { Engine } from './engine.ts';

export class Mixer {
  constructor(private readonly engine: Engine) {}

  /** SDL adopts this context instead of making its own. */
  open(audioContext: AudioContext): boolean {
    this.engine.module.SDL2 = { ...this.engine.module.SDL2, audioContext };
    const opened = this.engine.call('cf_open_audio') !== 0;
    // Until the context first runs, SDL would mix into nothing on a timer, even on a hidden page.
    clearInterval(this.engine.module.SDL2.audio?.silenceTimer);
    return opened;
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
