/** One place's games, for the screen that plays there. Nothing that it does loses a game with moves. */
import type { Engine } from '../../engine/engine.ts';
import { together } from '../../store/store.ts';
import { isSame } from '../../store/values.ts';
import { asideKey, compareGamesWith, type Game, type GameKey, games, IN_PLAY, type Place } from './records.ts';

export type GameNow = Pick<Game, 'save' | 'moves' | 'score' | 'over'>;

export class Slot {
  private readonly key: GameKey;
  /** The save that this screen last read or wrote. Any other in its place is not this screen's to overwrite. */
  private seen?: string;

  private constructor(
    readonly place: Place,
    private readonly route?: string,
  ) {
    this.key = [place, IN_PLAY];
  }

  /** `route` is where the list of games sends a player who resumes one of these. */
  static async open(engine: Engine, place: Place, route?: string): Promise<Slot> {
    compareGamesWith(engine);
    await games.load([place]);
    return new Slot(place, route);
  }

  /** The stored game in play, only to look at. */
  get game(): Game | undefined {
    return games.get(this.key);
  }

  /** The stored game is not the one that this screen has: another tab has played, or a backup has come. */
  get isStale(): boolean {
    return this.game !== undefined && this.game.save !== this.seen;
  }

  /** The latest first. */
  get aside(): [GameKey, Game][] {
    const all = games.entries([this.place]).filter(([[, shelf]]) => shelf !== IN_PLAY);
    return all.sort(([, a], [, b]) => b.time - a.time);
  }

  /** The stored game, to go on with. */
  take(): Game | undefined {
    this.seen = this.game?.save;
    return this.game;
  }

  /** After a move or an undo, before it is drawn. A game there that was never taken is put aside. */
  save(now: GameNow): void {
    if (this.isStale && this.game?.save !== now.save) this.replace(now);
    else this.put(now);
  }

  /** For a restart, a new deal, or practice from a review. A finished level of Chain is kept only if `reviewed`. */
  replace(now: GameNow, { reviewed = false } = {}): void {
    void together(() => {
      const old = this.game;
      const isSpent = old?.over && this.place.game === 'chain' && !reviewed;
      if (old && old.moves > 0 && !isSpent) {
        // Two replacements may fall in one millisecond, and Undo goes by their order.
        const time = Math.max(Date.now(), (this.aside[0]?.[1].time ?? 0) + 1);
        void games.put(asideKey(this.key, old), { ...old, time, reviewed: reviewed || undefined });
      }
      this.put(now);
    });
  }

  /** A game that was put aside changes places with the one in play. */
  bringBack(key: GameKey): Game | undefined {
    const game = games.get(key);
    if (!game) return undefined;
    void together(() => {
      void games.remove(key);
      this.replace(game);
    });
    return this.game;
  }

  /** For a finished game that the player leaves. Another tab's game there stays. */
  forget(): void {
    if (!this.isStale) void games.remove(this.key);
  }

  /** For a save that the engine refuses. It stays in backups. */
  setAside(): void {
    void games.setAside(this.key);
  }

  /** Hears when the game in play becomes stale. The answer stops it. */
  watch(onStale: () => void): () => void {
    return games.watch((keys) => this.isStale && keys.some((key) => isSame(key, this.key)) && onStale());
  }

  private put({ save, moves, score, over, route }: GameNow & Pick<Game, 'route'>): void {
    this.seen = save;
    void games.put(this.key, { save, moves, score, over, time: Date.now(), route: this.route ?? route });
  }
}
