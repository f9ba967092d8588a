/** The designer's packs and loose drafts, and the level that is open. Every change is saved at once and can be undone. */
import {
  drafts,
  editorPacks,
  isSaved,
  LOOSE,
  retryRefused,
  type StoredDraft,
  timesCreated,
  together,
} from '#game/store';
import { page } from '../observable.ts';
import { type Change, carryOut, join } from './changes.ts';
import { blankDraft, type Draft, edited, type Inspection, inspect, type LevelEdit, sameDraft } from './draft.ts';
import { editedHeader } from './header.ts';
import { History } from './history.ts';
import { clamp } from './limits.ts';
import { lastingId, type Newcomer, newId, type Pack, Shelf } from './shelf.ts';

/** What the designer has to be told. */
export interface LibraryEvents {
  onChanged(): void;
  /** The open level was changed elsewhere at the same time, and this tab's version became a copy. */
  onForked(): void;
  /** The open level or pack went, with these. */
  onDeletedElsewhere(deleted: Change[]): void;
  /** An edit was not made, because it would have discarded JSON that is being typed. */
  onRefused(): void;
  /** The version was raised, and these unknown keys were renamed. */
  onRenamed(keys: string[]): void;
}

/** Levels that arrive together: as a pack of their own if they have a header. */
export interface Arrival {
  drafts: Newcomer[];
  header?: string;
  packId?: string;
}

export class Library {
  shelf!: Shelf;
  /** The open pack, and its levels. */
  pack!: Pack;
  ids: readonly string[] = [];
  openId = '';
  openIndex = 0;
  readonly history = new History<Change[]>((changes) => this.write(changes), join);
  /** The ids of the packs in which storage has refused a change. */
  readonly refusedIn = new Set<string>();
  private events!: LibraryEvents;
  /** Stands in while the pack is empty. It is stored once it is edited, so an import leaves no stray blank level. */
  private blank!: Draft & { id: string };
  private gesture: { name: string; base: Draft } | undefined;
  private isWriting = false;
  private creations = 0;

  /** The records must be loaded. The answer stops it from following them. */
  start(events: LibraryEvents, openId = ''): () => void {
    this.events = events;
    this.shelf = new Shelf();
    this.pack = this.shelf.loose;
    this.blank = { ...blankDraft(), id: newId() };
    this.creations = timesCreated();
    this.choose(this.shelf.packOf(openId) ? openId : this.packs.find(({ order }) => order.length > 0)?.id);
    const stops = [drafts, editorPacks].map((kind) => kind.watch(() => this.isWriting || this.hearOthers()));
    return () => {
      for (const stop of stops) stop();
    };
  }

  get packs(): Pack[] {
    return this.shelf.packs;
  }

  get isEmpty(): boolean {
    return this.pack.order.length === 0;
  }

  get draft(): Draft {
    return this.draftOf(this.openId);
  }

  get inspection(): Inspection {
    return inspect(this.draft);
  }

  get isSaved(): boolean {
    return this.refusedIn.size === 0;
  }

  draftOf(id: string): Draft {
    return this.shelf.levels.get(id) ?? this.blank;
  }

  /** What is kept beside a level, and never exported. */
  extrasOf(id: string): StoredDraft['extras'] {
    return this.shelf.levels.get(id)?.extras ?? {};
  }

  /** What files, links and players know the level by. */
  levelIdOf(id: string): string {
    const level = this.shelf.levels.get(id);
    return level ? lastingId(level) : id;
  }

  /** Every designer's loose drafts have one record id, so they get an id of their own when they first go out. */
  packIdOf({ id }: Pack): string {
    if (id === LOOSE && !this.shelf.loose.packId) this.write([this.shelf.changePack(LOOSE, { packId: newId() })]);
    return this.shelf.packOf(id)?.packId ?? id;
  }

  /** Takes a level's id or a pack's. */
  open(id: string): void {
    this.choose(id);
    this.endGesture();
    page.notify();
  }

  openAt(index: number): void {
    this.open(this.ids[clamp(index, { min: 0, max: this.ids.length - 1 })] ?? '');
  }

  /**
   * Within a gesture, each edit replaces the one before: it is made to the level as the gesture found it. So 3 leaves
   * no trace on the way to 30, and a rectangle that shrinks gives back what it covered. False if it was refused.
   */
  edit(edit: LevelEdit, gesture?: string): boolean {
    if (this.draft.typed !== undefined) {
      this.events.onRefused();
      return false;
    }
    const base = this.gesture && this.gesture.name === gesture ? this.gesture.base : this.draft;
    const { draft, renamed } = edited(base, edit);
    this.replaceDraft(draft, gesture);
    this.gesture = gesture === undefined ? undefined : { name: gesture, base };
    if (renamed.length > 0) this.events.onRenamed(renamed);
    return true;
  }

  replaceDraft({ text, typed }: Draft, gesture?: string): void {
    const { shelf, openId, isEmpty, pack } = this;
    if (sameDraft(this.draft, { text, typed })) return;
    const first = (): Change[] => shelf.add([{ id: openId, text, typed, levelId: openId }], pack.id);
    this.perform(isEmpty ? first() : [shelf.changeLevel(openId, { text, typed })], gesture);
  }

  editHeader(edit: LevelEdit, gesture?: string): void {
    const { header, renamed } = editedHeader(this.pack.header, edit);
    if (header !== this.pack.header) this.perform([this.shelf.changePack(this.pack.id, { header })], gesture);
    if (renamed.length > 0) this.events.onRenamed(renamed);
  }

  /** Levels with no pack of their own go last in `home`. */
  receive(arrivals: Arrival[], home = this.pack.id): void {
    const packs = arrivals.flatMap(({ drafts, header, packId }) => {
      const id = newId();
      return header === undefined ? [] : [...this.shelf.add(drafts, id), this.shelf.changePack(id, { header, packId })];
    });
    const single = arrivals.flatMap(({ drafts, header }) => (header === undefined ? drafts : []));
    this.performAndOpen([...packs, ...this.shelf.add(single, home)]);
  }

  /** It is a new level, even if it is a copy. */
  insertAfterOpen({ text, typed }: Draft): void {
    const added = { id: newId(), text, typed };
    this.perform(this.shelf.add(this.isEmpty ? [this.blank, added] : [added], this.pack.id, this.openIndex + 1));
    this.open(added.id);
  }

  /** A pack of these levels. If they are all the loose drafts, it takes over the id that their players know. */
  newPack(ids: readonly string[] = []): void {
    const { shelf } = this;
    const isHeir = ids.length > 0 && shelf.loose.order.join() === ids.join();
    const { packId, game }: Partial<Pack> = isHeir ? shelf.loose : {};
    const id = newId();
    const renewal = packId ? [shelf.changePack(LOOSE, { packId: newId() })] : [];
    this.performAndOpen([...shelf.move(ids, id), shelf.changePack(id, { packId, game }), ...renewal]);
  }

  move(id: string, index: number): void {
    const to = clamp(index, { min: 0, max: this.ids.length - 1 });
    if (to !== this.ids.indexOf(id)) this.performAndOpen(this.shelf.move([id], this.pack.id, to));
  }

  /** The present pack stays open, so that several levels can be sent one after another. */
  moveToPack(id: string, packId: string): void {
    const staying = this.ids.filter((each) => each !== id);
    const next = staying[this.openIndex] ?? staying.at(-1) ?? this.pack.id;
    this.perform(this.shelf.move([id], packId));
    this.open(next);
  }

  /** Levels and packs. The answer is for `restore`. */
  remove(ids: readonly string[]): Change[] {
    const changes = this.shelf.remove(ids);
    this.perform(changes);
    return changes;
  }

  restore(deleted: Change[]): void {
    const missing = deleted.filter(({ id }) => !this.shelf.packOf(id));
    this.performAndOpen(missing.map(({ from, ...rest }) => ({ ...rest, to: from }) as Change));
  }

  /** Any number of changes, as one step to undo. */
  perform(changes: Change[], gesture?: string): void {
    if (changes.length === 0) return;
    this.history.perform(changes, gesture);
    this.events.onChanged();
    page.notify();
  }

  endGesture(): void {
    this.gesture = undefined;
    this.history.endGesture();
  }

  /** Shows what it changes. */
  travel(way: 'undo' | 'redo' | 'cancelGesture'): void {
    const changed = (this.history[way]() ?? []).flatMap(({ id, from }) => (from ? id : []));
    const isInSight = changed.includes(this.openId) || changed[0] === this.pack.id;
    this.open((!isInSight && changed[0]) || this.openId);
  }

  private performAndOpen(changes: Change[]): void {
    this.perform(changes);
    if (changes[0]) this.open(changes[0].id);
  }

  private write(changes: Change[]): Change[] {
    const back: Change[] = [];
    this.isWriting = true;
    const saving = together(() => back.push(...carryOut(changes)));
    this.isWriting = false;
    this.shelf = new Shelf();
    this.choose();
    const packs = changes.map(({ id }) => this.shelf.packOf(id)?.id ?? this.pack.id);
    void saving.then((isStored) => this.noteSaving(isStored ? [] : packs));
    return back;
  }

  private async noteSaving(refusedIn: string[]): Promise<void> {
    for (const id of refusedIn) this.refusedIn.add(id);
    if (this.creations !== timesCreated()) {
      // The site's data was cleared, and only the last change is stored.
      this.creations = timesCreated();
      this.write(this.shelf.everything());
    }
    if (this.isSaved) return;
    // A change that was stored shows that there may be room again.
    if (refusedIn.length === 0) await retryRefused();
    if (isSaved()) this.refusedIn.clear();
    page.notify();
  }

  /** Another tab, a merge or a backup has changed records. */
  private hearOthers(): void {
    const { shelf: before, openId, pack, draft } = this;
    this.shelf = new Shelf();
    const gone = before.packs.flatMap(({ id, order }) => [...order, id]).filter((id) => !this.shelf.packOf(id));
    if (gone.includes(openId) || gone.includes(pack.id)) this.events.onDeletedElsewhere(before.remove(gone));
    const isCopy = (id: string): boolean => id.startsWith(`${openId}-`) && !before.levels.has(id);
    const [copy] = [...this.shelf.levels].find(([id, level]) => isCopy(id) && sameDraft(level, draft)) ?? [];
    if (copy) this.events.onForked();
    this.open(copy ?? openId);
  }

  /** Opens a level, or a pack at its first. Of a level that is gone, it takes the neighbour. */
  private choose(wanted = this.openId): void {
    const { shelf, pack: before } = this;
    if (shelf.levels.has(this.blank.id)) this.blank = { ...this.blank, id: newId() };
    this.pack = shelf.packOf(wanted) ?? shelf.packOf(before.id) ?? shelf.loose;
    this.ids = this.isEmpty ? [this.blank.id] : this.pack.order;
    const near = this.pack.id === before.id ? Math.min(this.openIndex, this.ids.length - 1) : 0;
    this.openIndex = this.ids.includes(wanted) ? this.ids.indexOf(wanted) : near;
    this.openId = this.ids[this.openIndex] ?? '';
  }
}

export const library = new Library();
