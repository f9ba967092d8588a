/** The designer's packs and loose drafts, and the level that is open. Every change is saved at once and can be undone. */
import { DRAFT_PREFIX, EMPTY_PACK, LOOSE, RELEASED_PACK_KEY } from '#game/storage';
import { Observable } from '../observable.ts';
import { type Change, carryOut, join } from './changes.ts';
import { type Deleted, Deletions } from './deletions.ts';
import { blankDraft, type Draft, edited, type LevelEdit, sameDraft } from './draft.ts';
import { editedHeader } from './header.ts';
import { History } from './history.ts';
import { clamp } from './limits.ts';
import { newId, type Pack, type PlacedDraft, Shelf } from './shelf.ts';

/** What the designer has to be told, or the page has to remember. */
export interface LibraryEvents {
  /** A level's id, or an empty pack's. */
  onOpened(id: string): void;
  onChanged(): void;
  /** Two tabs changed a level at once, and this tab's version became a copy. */
  onForked(): void;
  /** The open level or pack went. Called again, with more, as the rest of the same deletion arrives. */
  onDeletedElsewhere(deleted: Deleted): void;
  /** An edit was not made, because it would have discarded JSON that is being typed. */
  onRefused(): void;
  /** The version was raised, and these unknown keys were renamed. */
  onRenamed(keys: string[]): void;
}

/** Levels that arrive together: as a pack of their own if they have a header. */
export interface Arrival {
  drafts: Draft[];
  header?: string;
}

export class Library extends Observable {
  private readonly shelf = new Shelf((id, mine) => this.fork(id, mine));
  private readonly history = new History<Change[]>((changes) => this.carryOut(changes), join);
  private readonly deletions = new Deletions();
  private events: LibraryEvents | undefined;
  private chosen = { packId: LOOSE, id: '', index: 0 };
  /** Stands in while the pack is empty. It is stored once it is edited, so an import leaves no stray blank level. */
  private starter: { id: string; draft: Draft } | undefined;
  private gesture: { name: string; base: Draft; result: Draft } | undefined;
  /** What was open when another tab deleted it. */
  private lostId: string | undefined;

  start(events: LibraryEvents, openId: string | undefined): void {
    this.events = events;
    this.shelf.refreshList();
    const isThere = openId !== undefined && (this.shelf.get(openId) ?? this.shelf.pack(openId));
    this.choose(isThere ? openId : this.packs.find(({ order }) => order.length > 0)?.id);
  }

  /** The loose drafts come first. */
  get packs(): Pack[] {
    return this.shelf.packs;
  }

  /** The one that is open. */
  get pack(): Pack {
    return this.shelf.pack(this.chosen.packId) ?? this.shelf.loose;
  }

  /** The open pack's levels. */
  get ids(): readonly string[] {
    return this.isEmpty ? [this.blank().id] : this.pack.order;
  }

  get isEmpty(): boolean {
    return this.pack.order.length === 0;
  }

  get openId(): string {
    return this.shelf.get(this.chosen.id) ? this.chosen.id : (this.pack.order[0] ?? this.blank().id);
  }

  get openIndex(): number {
    return this.ids.indexOf(this.openId);
  }

  get draft(): Draft {
    return this.draftOf(this.openId);
  }

  /** Call it before a backup is made. */
  offerUnsaved(): void {
    this.shelf.offerUnsaved();
  }

  get isSaved(): boolean {
    return this.shelf.isSaved;
  }

  get packsNotSaved(): Pack[] {
    return this.shelf.packsNotSaved;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  draftOf(id: string): Draft {
    return this.shelf.get(id) ?? this.blank().draft;
  }

  /** Takes a level's id or a pack's. */
  open(id: string): void {
    this.choose(id);
    this.endGesture();
    this.notify();
  }

  openAt(index: number): void {
    this.open(this.ids[clamp(index, { min: 0, max: this.ids.length - 1 })] ?? '');
  }

  /**
   * Within a gesture, each edit replaces the one before: it is made to the level as the gesture found it. So 3 leaves
   * no trace on the way to 30, and a rectangle that shrinks gives back what it covered. False if it was refused.
   */
  edit(edit: LevelEdit, gesture?: string): boolean {
    this.shelf.refresh(this.openId);
    if (this.draft.typed !== undefined) {
      this.events?.onRefused();
      return false;
    }
    const going = this.gesture;
    const base = going && going.name === gesture && sameDraft(going.result, this.draft) ? going.base : this.draft;
    const { draft, renamed } = edited(base, edit);
    this.replaceDraft(() => draft, gesture);
    this.gesture = gesture === undefined ? undefined : { name: gesture, base, result: draft };
    if (renamed.length > 0) this.events?.onRenamed(renamed);
    return true;
  }

  replaceDraft(change: (draft: Draft) => Draft, gesture?: string): void {
    this.shelf.refresh(this.openId);
    const [id, from] = [this.openId, this.draft];
    const to = change(from);
    if (!sameDraft(from, to)) this.perform([{ kind: 'edit', id, packId: this.pack.id, from, to }], gesture);
  }

  editHeader(edit: LevelEdit, gesture?: string): void {
    this.shelf.refreshList();
    const { header, renamed } = editedHeader(this.pack.header, edit);
    if (header !== this.pack.header) this.perform([{ kind: 'header', packId: this.pack.id, header }], gesture);
    if (renamed.length > 0) this.events?.onRenamed(renamed);
  }

  /** Opens the first to arrive. Levels with no pack of their own go last in `packId`. */
  receive(arrivals: Arrival[], packId = this.pack.id): void {
    const packs: Pack[] = [];
    const levels = arrivals.flatMap(({ drafts, header }): PlacedDraft[] => {
      const own = header === undefined ? undefined : { ...EMPTY_PACK, id: newId(), header };
      if (own) packs.push(own);
      return drafts.map((draft) => ({ id: newId(), draft, packId: own?.id ?? packId, index: Infinity }));
    });
    this.perform([{ kind: 'add', levels, packs }]);
  }

  insertAfterOpen(draft: Draft): void {
    const packId = this.pack.id;
    if (this.isEmpty) this.shelf.place([{ ...this.blank(), packId, index: 0 }]);
    this.perform([{ kind: 'add', levels: [{ id: newId(), draft, packId, index: this.openIndex + 1 }], packs: [] }]);
  }

  /** Makes a pack of these levels, or an empty one, and opens it. */
  newPack(ids: readonly string[] = []): void {
    const pack = { ...EMPTY_PACK, id: newId() };
    const places = ids.map((id, index) => ({ id, packId: pack.id, index }));
    this.perform([
      { kind: 'add', levels: [], packs: [pack] },
      { kind: 'move', places },
    ]);
  }

  move(id: string, index: number): void {
    const to = clamp(index, { min: 0, max: this.ids.length - 1 });
    if (to !== this.ids.indexOf(id))
      this.perform([{ kind: 'move', places: [{ id, packId: this.pack.id, index: to }] }]);
  }

  /** The present pack stays open, so that several levels can be sent one after another. */
  moveToPack(id: string, packId: string): void {
    const { packId: from, index } = this.chosen;
    this.perform([{ kind: 'move', places: [{ id, packId, index: Infinity }] }]);
    const order = this.shelf.pack(from)?.order ?? [];
    this.open(order[index] ?? order.at(-1) ?? from);
  }

  removeOpen(): Deleted {
    return this.remove(this.isEmpty ? [] : [this.openId], []);
  }

  /** The list of loose drafts is only emptied. */
  removePack(): Deleted {
    return this.remove(this.pack.order, this.pack.id === LOOSE ? [] : [this.pack.id]);
  }

  restore({ levels, packs }: Deleted): void {
    this.shelf.refreshList();
    const isMissing = levels.some(({ id }) => !this.shelf.get(id)) || packs.some(({ id }) => !this.shelf.pack(id));
    if (isMissing) this.perform([{ kind: 'add', levels, packs }]);
  }

  /** Any number of changes, as one step to undo. */
  perform(changes: Change[], gesture?: string): void {
    this.history.perform(changes, gesture);
    this.events?.onChanged();
    this.notify();
  }

  endGesture(): void {
    this.gesture = undefined;
    this.history.endGesture();
  }

  cancelGesture(): void {
    this.history.cancelGesture();
    this.endGesture();
    this.notify();
  }

  undo(): void {
    this.endGesture();
    this.history.undo();
    this.notify();
  }

  redo(): void {
    this.endGesture();
    this.history.redo();
    this.notify();
  }

  /** Takes in what another tab did to these keys, or with none given, to any. */
  hearOtherTab(keys?: readonly string[]): void {
    const ids = keys?.flatMap((key) => (key.startsWith(DRAFT_PREFIX) ? key.slice(DRAFT_PREFIX.length) : []));
    if (ids?.length === 0 && !keys?.some((key) => key.startsWith(RELEASED_PACK_KEY))) return;
    const [openId, packId, draft] = [this.openId, this.pack.id, this.draft];
    const deleted = this.deletions.watch(this.shelf, () => this.shelf.refreshList());
    for (const id of ids ?? this.packs.flatMap(({ order }) => order)) this.shelf.refresh(id);
    const gone = new Set([...(deleted?.levels ?? []), ...(deleted?.packs ?? [])].map(({ id }) => id));
    this.lostId = [openId, packId].find((id) => gone.has(id)) ?? this.lostId;
    if (deleted && gone.has(this.lostId ?? '')) this.events?.onDeletedElsewhere(deleted);
    this.choose();
    if (this.draft !== draft) this.endGesture();
    this.notify();
  }

  private remove(ids: readonly string[], packIds: string[]): Deleted {
    for (const id of ids) this.shelf.refresh(id);
    const deleted = { levels: this.shelf.placed(ids), packs: packIds.flatMap((id) => this.shelf.pack(id) ?? []) };
    if (ids.length + packIds.length > 0) this.perform([{ kind: 'remove', ids, packIds }]);
    return deleted;
  }

  private carryOut(changes: Change[]): Change[] {
    const outcomes = changes.map((change) => carryOut(this.shelf, change));
    const shown = outcomes.flatMap(({ show }) => show ?? []);
    const isInSight = shown.includes(this.chosen.id) || shown.at(-1) === this.chosen.packId;
    this.choose(isInSight ? undefined : shown.at(-1));
    return outcomes.map(({ back }) => back).reverse();
  }

  private blank(): { id: string; draft: Draft } {
    if (!this.starter || this.shelf.get(this.starter.id)) this.starter = { id: newId(), draft: blankDraft() };
    return this.starter;
  }

  /** Opens a level, or a pack at its first. With neither, follows the open level, or takes a neighbour if it is gone. */
  private choose(wanted = this.chosen.id): void {
    const pack = this.shelf.packOf(wanted) ?? this.shelf.pack(wanted) ?? this.pack;
    const near = pack.id === this.chosen.packId ? Math.min(this.chosen.index, pack.order.length - 1) : 0;
    const index = Math.max(this.shelf.get(wanted) ? pack.order.indexOf(wanted) : near, 0);
    const id = pack.order[index] ?? '';
    const isNew = id !== this.chosen.id || pack.id !== this.chosen.packId;
    this.chosen = { packId: pack.id, id, index };
    if (id === this.starter?.id) this.starter = undefined;
    if (isNew) this.events?.onOpened(id || pack.id);
  }

  private fork(id: string, mine: Draft): void {
    const [place] = this.shelf.placed([id]);
    const copy = { id: newId(), draft: mine, packId: place?.packId ?? LOOSE, index: (place?.index ?? 0) + 1 };
    const wasOpen = id === this.openId;
    this.shelf.place([copy]);
    if (wasOpen) this.choose(copy.id);
    this.events?.onForked();
  }
}

export const library = new Library();
