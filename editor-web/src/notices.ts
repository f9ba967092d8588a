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

export let notices: readonly Notice[] = [];

/** Good news replaces the last good news and leaves by itself. Bad news stays until it is dismissed. */
export function tell(kind: Notice['kind'], text: string, more?: Omit<Notice, 'kind' | 'text'>): void {
  const notice = { kind, text, ...more };
  const kept = notices.filter((other) => other.kind !== 'done' && topicOf(other) !== topicOf(notice));
  notices = [...kept, notice].slice(-MOST_NOTICES);
  const shownMs = kind === 'done' && !notice.action ? SHOWN_MS : SHOWN_WITH_ACTION_MS;
  if (kind !== 'error' && !notice.stays) setTimeout(() => dismiss(notice), shownMs);
  page.notify();
}

export function dismiss(notice: Notice): void {
  notices = notices.filter((other) => other !== notice);
  page.notify();
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  document
    .getElementById('announcer')
    ?.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
}
