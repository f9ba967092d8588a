/** People's attempts find their level, and are kept beside it, by the version that was played. */
import { type LevelAttempts, mergeVersions, type PlayedLevel, playKey } from '#game/sharing';
import { core } from '../core.ts';
import { type Draft, draftFromText, inspect } from '../model/draft.ts';
import type { Library } from '../model/library.ts';
import { newId } from '../model/shelf.ts';

/** Of one draft, in all its versions. */
export const MOST_KEPT_CHARACTERS = 300_000;

const keys = new WeakMap<Draft, string | null>();

export function keyOf(draft: Draft): string | null {
  if (!keys.has(draft)) keys.set(draft, playKey(core(), draft.text));
  return keys.get(draft) ?? null;
}

export interface Receipt {
  /** Attempts that are new, or have gone further. */
  added: number;
  /** Of those, the ones at a version of the level that is not today's. */
  earlier: number;
  known: number;
  /** Levels that were not here, and came with their attempts. */
  newLevels: number;
  noRoom: number;
  /** The level to look at. */
  firstId: string | undefined;
}

interface Home {
  id: string;
  draft: Draft;
  kept: LevelAttempts[];
}

/** The open pack's come first. */
function homesIn(library: Library): Home[] {
  const packs = [library.pack, ...library.packs.filter(({ id }) => id !== library.pack.id)];
  return packs.flatMap(({ order }) =>
    order.map((id) => ({ id, draft: library.draftOf(id), kept: library.extrasOf(id).attempts ?? [] })),
  );
}

/** Two designers may choose one name. Versions of a level share at least their size, or a kind of goal. */
function isKin({ board, goals }: Record<string, unknown>, played: PlayedLevel['level']): boolean {
  const sizeOf = (rows: unknown): string => (Array.isArray(rows) ? `${rows.length}x${rows[0]?.length}` : '');
  const kindOf = (goal: Record<string, unknown> | null): string => `${goal?.type} ${goal?.obstacle}`;
  const kinds = Array.isArray(goals) ? goals.map(kindOf) : [];
  return sizeOf(board) === sizeOf(played.board) || played.goals.some((goal) => kinds.includes(kindOf(goal)));
}

/** The draft that has this version's attempts already, or is this version, or else alone has its name or its board. */
function homeOf({ key, level }: PlayedLevel, homes: Home[], mayGuess: boolean): Home | undefined {
  const onlyWithSame = (field: 'name' | 'board'): Home | undefined => {
    const wanted = level[field] && JSON.stringify(level[field]);
    const alike = homes
      .filter(({ draft }) => wanted && JSON.stringify(inspect(draft).fields[field]) === wanted)
      .filter(({ draft }) => isKin(inspect(draft).fields, level));
    return mayGuess && alike.length === 1 ? alike[0] : undefined;
  };
  return (
    homes.find(({ kept }) => kept.some((version) => version.key === key)) ??
    homes.find(({ draft }) => keyOf(draft) === key) ??
    onlyWithSame('name') ??
    (level.name ? undefined : onlyWithSame('board'))
  );
}

/**
 * One step to undo. A level that is not here arrives in `packId`. Unless `mayGuess`, so does one that was changed
 * here: a challenge link also stands for its level.
 */
export function receiveAttempts(library: Library, levels: PlayedLevel[], packId: string, mayGuess: boolean): Receipt {
  const homes = homesIn(library);
  const arriving: Home[] = [];
  const changed = new Set<Home>();
  const receipt: Receipt = { added: 0, earlier: 0, known: 0, newLevels: 0, noRoom: 0, firstId: undefined };
  for (const played of levels) {
    let home = homeOf(played, homes, mayGuess) ?? homeOf(played, arriving, false);
    if (!home) {
      home = { id: newId(), draft: draftFromText(JSON.stringify(played.level)), kept: [] };
      arriving.push(home);
    }
    receipt.firstId ??= home.id;
    const { levels: kept, news } = mergeVersions(home.kept, [played]);
    receipt.known += played.attempts.length - news;
    if (JSON.stringify(kept).length > MOST_KEPT_CHARACTERS) receipt.noRoom += news;
    else if (JSON.stringify(kept) !== JSON.stringify(home.kept)) {
      if (!arriving.includes(home)) changed.add(home);
      home.kept = kept;
      receipt.added += news;
      if (keyOf(home.draft) !== played.key) receipt.earlier += news;
    }
  }
  const { shelf } = library;
  const added = shelf.add(
    arriving.map(({ id, draft, kept }) => [id, { ...draft, extras: { attempts: kept } }]),
    packId,
  );
  library.perform([...added, ...[...changed].map(({ id, kept }) => shelf.changeExtras(id, { attempts: kept }))]);
  return { ...receipt, newLevels: arriving.length };
}
