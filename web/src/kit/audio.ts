import type { Canvas } from '../engine/canvas.ts';
import { unlessStalled } from '../engine/download.ts';
import type { Mixer } from '../engine/mixer.ts';
import { onSettingsChange, settings } from '../store/settings.ts';
import { AudioFiles } from './audio-files.ts';
import { Speaker } from './speaker.ts';

/** The game's music, sounds and vibration, as the player's settings allow. */
export class Audio {
  private mixer?: Mixer;
  private loading?: Promise<void>;
  private readonly files = new AudioFiles(() => this.loadMixer());
  private speaker?: Speaker;
  private isOpen = false;
  private paused = false;
  private buzzesUntil = 0;

  /** `onBlocked` hears whether sound is wanted but waits for a tap. */
  constructor(
    canvas: Canvas,
    private readonly onBlocked: (blocked: boolean) => void,
  ) {
    canvas.onSound = (name) => this.play(name);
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
    this.mixer?.play(name);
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

  private loadMixer(): Promise<void> {
    this.loading ??= unlessStalled(import('../engine/mixer.ts'))
      .then(async (part) => {
        this.mixer = await part.Mixer.load();
        this.update();
      })
      .finally(() => {
        if (!this.mixer) this.loading = undefined;
      });
    return this.loading;
  }

  private update(): void {
    if (!this.speaker) return;
    const { mixer } = this;
    const { context, isBlocked } = this.speaker;
    const { music, sounds } = settings();
    const isRunning = context.state === 'running';
    if (isRunning && !this.isOpen && mixer?.open(context)) {
      this.isOpen = true;
      this.files.decodeWith((name, ogg) => mixer.add(name, ogg));
    }
    mixer?.setMusic(music);
    // Sounds started while the context is stopped would all burst out when it runs again.
    mixer?.setSounds(sounds && isRunning && !isBlocked);
    this.onBlocked(isBlocked && (music || sounds));
  }
}
