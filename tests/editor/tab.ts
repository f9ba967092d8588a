/** The editor's model in Node, with the real core, over a store that several tabs share. */
import { readFileSync } from 'node:fs';
import { setCore } from '../../editor-web/src/core.ts';
import type { Change } from '../../editor-web/src/model/changes.ts';
import { type Draft, draftFromText, inspect } from '../../editor-web/src/model/draft.ts';
import { Library } from '../../editor-web/src/model/library.ts';
import { startModule } from '../../scripts/lib/modules.ts';
import { migrate } from '../../web/src/features/backup/migration.ts';
import { drafts, editorPacks } from '../../web/src/features/editor/records.ts';
import { test as base, type Device } from '../support/fresh-store.ts';

export const SMALL = { moves: 9, goals: [{ type: 'score', target: 500 }], board: ['....', '....', '....'] };

export const draft = (level: object): Draft => draftFromText(JSON.stringify({ ...SMALL, ...level }));
export const named = (...names: string[]): Draft[] => names.map((name) => draft({ name }));

export const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

const stops: (() => void)[] = [];

function closeTabs() {
  for (const stop of stops.splice(0)) stop();
}

/** Closes every tab, so that the next one has only what is on the disk, with these records of a release. */
export async function restart(device: Device, released?: Record<string, unknown>) {
  closeTabs();
  await device.stored();
  await device.open();
  await Promise.all([drafts.load(), editorPacks.load()]);
  if (!released) return;
  device.plant(released);
  await migrate({ folder: '/' });
}

export class Tab extends Library {
  /** What the designer would have been told. */
  readonly told: string[] = [];
  deleted: Change[] | undefined;

  constructor(openId?: string) {
    super();
    const events = {
      onChanged: () => undefined,
      onForked: () => this.told.push('forked'),
      onRefused: () => this.told.push('refused'),
      onRenamed: (keys: string[]) => this.told.push(`renamed ${keys}`),
      onDeletedElsewhere: (deleted: Change[]) => Object.assign(this, { deleted }),
    };
    stops.push(this.start(events, openId));
  }

  /** Opens a new level. */
  with(level: object): this {
    this.receive([{ drafts: [draft(level)] }]);
    return this;
  }

  undo() {
    this.travel('undo');
  }

  redo() {
    this.travel('redo');
  }

  /** As Export would give it. */
  get level() {
    return JSON.parse(inspect(this.draft).text);
  }

  /** Every pack by its name, such as "Winter: A B". The loose drafts have none. */
  get contents(): string[] {
    return this.packs.map(({ header, order }) =>
      [`${JSON.parse(header).name ?? ''}:`, ...order.map((id) => inspect(this.draftOf(id)).fields.name)].join(' '),
    );
  }
}

export const test = base.extend<{ stored: undefined }, { core: undefined }>({
  core: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      setCore(await startModule('core'));
      await use(undefined);
    },
    { scope: 'worker', auto: true },
  ],
  stored: [
    async ({ device }, use) => {
      await restart(device);
      await use(undefined);
      closeTabs();
    },
    { auto: true },
  ],
});
