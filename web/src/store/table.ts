/** One tab's view of the store: rows in memory, which change at once, and reach the disk and other tabs in order. */
import { Disk, type Row, SMALL, type StoredRecord, WAITING, type Write } from './disk.ts';
import { Journal } from './journal.ts';

export type Refusal = 'full' | 'blocked';
/** `elsewhere` is another tab, a backup or a merge. */
export type Source = 'here' | 'elsewhere';

export interface TableEvents {
  onChange(records: StoredRecord[], source: Source): void;
  onRefusal(refusal: Refusal): void;
  /** The disk has been read or written, so waiting rows may be ready to merge. */
  onSettled(): void;
}

type Change = readonly Write[];

/** What a tab tells the others as it opens. Every other message lists ids to read again. */
const HELLO = 'hello';

/** One write for each row: the last one, over what the first one saw. */
function joined(writes: Change): Change {
  const byId = new Map<string, Write>();
  for (const write of writes) {
    const { over } = byId.get(write.id) ?? write;
    byId.delete(write.id);
    byId.set(write.id, { ...write, over });
  }
  return [...byId.values()];
}

export class Table {
  readonly rows = new Map<string, Row>();
  private readonly tab = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private count = 0;
  /** The starts of the ids that have been asked for, and whether they came. */
  private readonly loaded = new Map([SMALL, WAITING].map((start) => [start, true]));
  /** Not yet on the disk. Their rows in memory are newer than any that is read. */
  private readonly unsaved = new Set<Change>();
  private refused: Change[] = [];
  private turn: Promise<unknown> = Promise.resolve();
  private endWait?: () => void;
  /** Another tab learns of a change only from the disk, so with one about, none waits. */
  private isAlone = true;
  /** Absent before `open`, and where storage is blocked. */
  private place?: { disk: Disk; journal: Journal; channel: BroadcastChannel };

  constructor(private readonly events: TableEvents) {}

  get isBlocked(): boolean {
    return !this.place;
  }

  get creations(): number {
    return this.place?.disk.creations ?? 0;
  }

  get hasRefused(): boolean {
    return this.refused.length > 0;
  }

  get unsavedIds(): Set<string> {
    return new Set([...this.unsaved].flat().map(({ id }) => id));
  }

  async open(name: string): Promise<void> {
    const [disk, journal, channel] = [new Disk(name), new Journal(name), new BroadcastChannel(name)];
    // Listening comes first, so that nothing falls between it and the reading.
    channel.onmessage = ({ data }) => {
      this.isAlone = false;
      if (data === HELLO) channel.postMessage([]);
      else void this.inTurn(() => this.refresh(data));
    };
    channel.postMessage(HELLO);
    await this.inTurn(async () => {
      for (const row of await disk.read(SMALL, WAITING)) this.rows.set(row.id, row);
      this.place = { disk, journal, channel };
    });
    if (!this.place) return channel.close();
    for (const change of journal.changes()) {
      this.show(change);
      void this.save(change, true);
    }
    await this.settled();
  }

  close(): void {
    this.place?.channel.close();
    this.place?.disk.close();
    this.place = undefined;
  }

  /** When every change so far is stored or refused, also those that merges have made of them. */
  async settled(): Promise<void> {
    this.endWait?.();
    for (let last: unknown; last !== this.turn; await last) last = this.turn;
  }

  isLoaded(id: string): boolean {
    return this.rows.has(id) || [...this.loaded.keys()].some((start) => id.startsWith(start));
  }

  /** Rows that the disk fails to give count as absent, until the next `load` asks for them again. */
  async load(start: string): Promise<void> {
    if ([...this.loaded].some(([other, isRead]) => isRead && start.startsWith(other))) return;
    const isRead = await this.inTurn(async () => {
      const rows = (await this.place?.disk.read(start)) ?? [];
      const unsaved = this.unsavedIds;
      for (const row of rows) if (!unsaved.has(row.id) && !this.rows.has(row.id)) this.rows.set(row.id, row);
      return true;
    });
    this.loaded.set(start, isRead === true);
  }

  async countOf(start: string): Promise<number> {
    const stored = await this.inTurn(async () => this.place?.disk.count(start));
    return Math.max(stored ?? 0, [...this.rows.keys()].filter((id) => id.startsWith(start)).length);
  }

  /** What the disk itself holds, whatever is in memory. */
  async readBack(): Promise<Row[]> {
    return (await this.inTurn(async () => this.place?.disk.read(''))) ?? [];
  }

  /** Changes the row in memory. The write is to be committed. */
  write(id: string, record?: StoredRecord): Write {
    const write: Write = { id, stamp: [this.tab, ++this.count], over: this.rows.get(id)?.stamp, record };
    this.show([write]);
    return write;
  }

  /** True once it is on the disk. A refused change holds in memory, unless it is `tentative` and the disk is full. */
  async commit(writes: Change, tentative: boolean, lull?: Promise<void>): Promise<boolean> {
    if (writes.length === 0) return true;
    if (!this.place) {
      this.events.onRefusal('blocked');
      return false;
    }
    const change = joined(writes);
    const isNoted = !tentative && this.place.journal.note(change);
    return this.save(change, isNoted, tentative, isNoted && this.isAlone ? lull : undefined);
  }

  /** Offers the disk again what it has refused. */
  async retry(): Promise<void> {
    for (const change of this.refused) void this.save(change, false);
    await this.settled();
  }

  hold(id: string, row: Row | undefined): void {
    if (row) this.rows.set(id, row);
    else this.rows.delete(id);
  }

  private show(change: Change): void {
    for (const { id, stamp, record } of change) this.hold(id, record && { id, stamp, record });
  }

  /** Safari's connection can fail for good with no event, so the next task opens another. */
  private fail({ name }: Error): void {
    this.place?.disk.close();
    this.events.onRefusal(name === 'QuotaExceededError' ? 'full' : 'blocked');
  }

  /** A task that fails answers undefined. It waits for the `lull` only until another task needs the disk. */
  private inTurn<Answer>(task: () => Promise<Answer>, lull?: Promise<void>): Promise<Answer | undefined> {
    this.endWait?.();
    if (lull) this.turn = Promise.all([this.turn, this.waitFor(lull)]);
    const answer = this.turn.then(task).catch((error: Error) => void this.fail(error));
    this.turn = answer.then(() => this.events.onSettled());
    return answer;
  }

  private waitFor(lull: Promise<void>): Promise<void> {
    return new Promise((end) => {
      this.endWait = end;
      void lull.then(end);
    });
  }

  private async save(change: Change, isNoted: boolean, tentative = false, lull?: Promise<void>): Promise<boolean> {
    this.unsaved.add(change);
    const isSaved = await this.inTurn(async () => {
      // A later change may have taken it along while it waited to be tried again.
      if (!this.place || !this.unsaved.has(change)) return false;
      const { disk, journal, channel } = this.place;
      // A refused change stays whole: no later one may store a part of it.
      const own = new Set(change.map(({ id }) => id));
      const earlier = this.refused.filter((other) => other.some(({ id }) => own.has(id)));
      const whole = joined([...earlier, change].flat());
      const met = await disk.write(whole, isNoted ? 'relaxed' : 'strict').catch((error: Error) => error);
      const isUndone = tentative && !Array.isArray(met);
      const ended = isUndone ? [change] : [...earlier, change];
      this.refused = this.refused.filter((other) => !ended.includes(other));
      for (const each of ended) {
        this.unsaved.delete(each);
        journal.strike(each);
      }
      if (Array.isArray(met)) {
        channel.postMessage([...whole.map(({ id }) => id), ...met]);
        await this.refresh(met);
        // A removal may have made room.
        if (change.some(({ record }) => !record)) void this.retry();
        return true;
      }
      if (isUndone) {
        for (const other of earlier) this.show(other);
        await this.refresh([...own]);
      } else {
        this.unsaved.add(whole);
        this.refused.push(whole);
        journal.note(whole);
      }
      this.fail(met);
      return false;
    }, lull);
    return isSaved === true;
  }

  /** Reads again those of the rows that this tab holds. */
  private async refresh(ids: string[]): Promise<void> {
    const wanted = [...new Set(ids)].filter((id) => this.isLoaded(id));
    if (wanted.length === 0 || !this.place) return;
    const found = await this.place.disk.readEach(wanted);
    const unsaved = this.unsavedIds;
    const changed = wanted.flatMap((id, index) => {
      const [before, row] = [this.rows.get(id), found[index]];
      if (unsaved.has(id) || `${before?.stamp}` === `${row?.stamp}`) return [];
      this.hold(id, row);
      return id.startsWith(WAITING) ? [] : ((row ?? before)?.record ?? []);
    });
    // Merged first, so that no watcher sees the other tab's record without this tab's.
    this.events.onSettled();
    this.events.onChange(changed, 'elsewhere');
  }
}
