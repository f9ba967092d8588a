import type { Engine } from '../engine/engine.ts';
import { Mixer } from '../engine/mixer.ts';
import { onSettingsChange, settings } from '../store/settings.ts';
import { AudioFiles } from './audio-files.ts';
import { Speaker } from './speaker.ts';

/** The game's music, sounds and vibration, as the player's settings allow. */
export class Audio {
  private readonly mixer: Mixer;
  private readonly files = new AudioFiles();
  private speaker?: Speaker;
  private isOpen = false;
  private paused = false;
  private buzzesUntil = 0;

  /** `onBlocked` hears whether sound is wanted but waits for a tap. */
  constructor(
    engine: Engine,
    private readonly onBlocked: (blocked: boolean) => void,
  ) {
    this.mixer = new Mixer(engine);
  }

  /** Call it once play has begun: the files come afterwards, and hold nothing up. */
  start(): void {
    if (typeof AudioContext === 'undefined') return;
    this.speaker = new Speaker(() => this.update());
    this.speaker.pause(this.paused);
    onSettingsChange(() => this.update());
    window.addEventListener('online', () => void this.files.download());
    this.update();
    void this.files.download();
  }

  /** Sounds that come with a level. */
  add(files: Record<string, string>): void {
    this.files.add(files);
    if (this.speaker) void this.files.download();
  }

  play(name: string): void {
    this.mixer.play(name);
  }

  /** For a frame that is out of sight, which the browser does not count as hidden. */
  pause(paused: boolean): void {
    this.paused = paused;
    this.speaker?.pause(paused);
  }

  vibrate(milliseconds: number): void {
    // Each request costs a message to the browser, and a buzz that is under way covers the next.
    if (performance.now() < this.buzzesUntil) return;
    this.buzzesUntil = performance.now() + 3 * milliseconds;
    if (settings().vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
  }

  private update(): void {
    if (!this.speaker) return;
    const { context, isBlocked } = this.speaker;
    const { music, sounds } = settings();
    const isRunning = context.state === 'running';
    if (isRunning && !this.isOpen && this.mixer.open(context)) {
      this.isOpen = true;
      this.files.decodeWith((name, ogg) => this.mixer.add(name, ogg));
    }
    this.mixer.setMusic(music);
    // Sounds started while the context is stopped would all burst out when it runs again.
    this.mixer.setSounds(sounds && isRunning && !isBlocked);
    this.onBlocked(isBlocked && (music || sounds));
  }
}
