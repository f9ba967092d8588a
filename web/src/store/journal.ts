/**
 * IndexedDB answers later, and a tab that is killed meanwhile would lose its last move. So a small change is first
 * noted in localStorage, which answers at once, and the next tab to open finishes it.
 */
import type { Write } from './disk.ts';

const MOST_WRITES = 50;

/** None where localStorage is blocked. */
export function localKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export class Journal {
  private readonly prefix: string;

  constructor(store: string) {
    this.prefix = `journal:${encodeURIComponent(store)}:`;
  }

  /** Each tab's in the order in which it made them. */
  changes(): Write[][] {
    const keys = localKeys().filter((key) => key.startsWith(this.prefix));
    return keys.sort().flatMap((key) => {
      try {
        const writes: Write[] = JSON.parse(localStorage.getItem(key) ?? '');
        return this.keyOf(writes) === key ? [writes] : [];
      } catch {
        return [];
      }
    });
  }

  /** False if it is too large, or localStorage refuses it. */
  note(writes: readonly Write[]): boolean {
    if (writes.length > MOST_WRITES) return false;
    try {
      localStorage.setItem(this.keyOf(writes), JSON.stringify(writes));
      return true;
    } catch {
      return false;
    }
  }

  strike(writes: readonly Write[]): void {
    const key = this.keyOf(writes);
    if (localKeys().includes(key)) localStorage.removeItem(key);
  }

  private keyOf(writes: readonly Write[]): string {
    const [tab, count] = writes.at(-1)?.stamp ?? [];
    return `${this.prefix}${tab}:${`${count}`.padStart(9, '0')}`;
  }
}
