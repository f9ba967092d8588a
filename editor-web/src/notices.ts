import { page } from './observable.ts';

export interface Notice {
  kind: 'done' | 'warning' | 'error';
  text: string;
  details?: string[];
  action?: { label: string; run(): void };
  /** It replaces the last notice on the same topic. */
  topic?: string;
  /** For a warning that is given only once, or whose action is the only way back. */
  stays?: boolean;
}

const MOST_NOTICES = 3;
const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 10_000;

const topicOf = ({ topic, text }: Notice): string => topic ?? text;

class Notices {
  shown: readonly Notice[] = [];

  /** Good news replaces the last good news and leaves by itself. Bad news stays until it is dismissed. */
  show(notice: Notice): void {
    const kept = this.shown.filter((other) => other.kind !== 'done' && topicOf(other) !== topicOf(notice));
    this.shown = [...kept, notice].slice(-MOST_NOTICES);
    if (notice.kind !== 'error' && !notice.stays) {
      const isBrief = notice.kind === 'done' && !notice.action;
      setTimeout(() => this.dismiss(notice), isBrief ? SHOWN_MS : SHOWN_WITH_ACTION_MS);
    }
    page.notify();
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
    page.notify();
  }
}

export const notices = new Notices();

/** Says something to screen readers alone. */
export function announce(text: string): void {
  document
    .getElementById('announcer')
    ?.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
}
