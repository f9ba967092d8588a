/** People's attempts find their level, and are kept beside it, by the version that was played. */
import { levelKey } from '#game/engine';
import { covers, joinAttempts, type PlayedLevel, playKey } from '#game/sharing';
import { isSame, type StoredDraft } from '#game/store';
import { remembered } from '../caches.ts';
import { core } from '../core.ts';
import { type Draft, draftFromText, inspect } from '../model/draft.ts';
import type { Library } from '../model/library.ts';
import { newId } from '../model/shelf.ts';

export const keyOf = remembered(({ text }: Draft): string | null => playKey(core(), text));

interface Home {
  id: string;
  draft: Draft;
  /** What players' games know it by. */
  of?: string;
  kept: NonNullable<StoredDraft['extras']['attempts']>;
}

/** The open pack's come first. */
function homesIn(library: Library): Home[] {
  return [...new Set([library.pack, ...library.packs])].flatMap((pack) =>
    pack.order.map((id) => ({
      id,
      draft: library.draftOf(id),
      of: levelKey(library.levelIdOf(id), pack.packId ?? pack.id),
      kept: library.extrasOf(id).attempts ?? [],
    })),
  );
}

/** For a level that went out alone, and so with no id. Two designers may choose one name, but hardly one size too. */
function isKin({ draft }: Home, { level }: PlayedLevel): boolean {
  const { name, board, goals } = inspect(draft).fields;
  const sizeOf = (rows: unknown): string => (Array.isArray(rows) ? `${rows.length}x${rows[0]?.length}` : '');
  const kindOf = (goal: Record<string, unknown> | null): string => `${goal?.type} ${goal?.obstacle}`;
  const kinds = Array.isArray(goals) ? goals.map(kindOf) : [];
  const isAlike = sizeOf(board) === sizeOf(level.board) || level.goals.some((goal) => kinds.includes(kindOf(goal)));
  return isAlike && JSON.stringify(level.name ? name : board) === JSON.stringify(level.name || level.board);
}

/** A challenge's win has no id, and its link also stands for its level, so no changed level is taken for that. */
function homeOf(played: PlayedLevel, homes: Home[]): Home | undefined {
  const kin = played.attempts.some(({ id }) => id) ? homes.filter((home) => home.of && isKin(home, played)) : [];
  return (
    homes.find(({ of }) => of === played.of) ??
    homes.find(({ kept }) => kept.some(({ key }) => key === played.key)) ??
    homes.find(({ draft }) => keyOf(draft) === played.key) ??
    (kin.length === 1 ? kin[0] : undefined)
  );
}

/** Answers how many are new, or have gone further. */
function keep(home: Home, { key, level, attempts }: PlayedLevel): number {
  const version = home.kept.find((each) => each.key === key) ?? { key, level, attempts: [] };
  const time = Math.max(0, ...version.attempts.map((each) => each.time ?? 0)) + 1;
  const sent = attempts.map(({ status, score, goals, left, ...attempt }, index) => ({
    ...attempt,
    time: time + index,
  }));
  const fresh = sent.filter((attempt) => !version.attempts.some((known) => covers(known, attempt)));
  // One that comes again may have another name or comment. It keeps its place.
  const retold = version.attempts.map((known) => {
    const { name, comment } =
      sent.find((attempt) => attempt.tester && attempt.id === known.id && covers(attempt, known)) ?? known;
    const isKnown = name === known.name && comment === known.comment;
    return isKnown ? known : { ...known, name, comment, commented: Date.now() };
  });
  if (fresh.length === 0 && isSame(retold, version.attempts)) return 0;
  const joined = { ...version, attempts: joinAttempts(retold, fresh) };
  home.kept = home.kept.includes(version) ? home.kept.with(home.kept.indexOf(version), joined) : [...home.kept, joined];
  // A challenge's win that comes again among its player's attempts is no news.
  return fresh.length - retold.filter((known) => !known.id && fresh.some((attempt) => covers(attempt, known))).length;
}

/** One step to undo. A level that is not here arrives in `packId`. `earlier` counts those added at a past version. */
export function receiveAttempts(library: Library, levels: PlayedLevel[], packId: string) {
  const homes = homesIn(library);
  const arriving: Home[] = [];
  const receipt = { added: 0, earlier: 0, known: 0, firstId: '' };
  for (const played of levels) {
    const found = homeOf(played, [...homes, ...arriving]);
    const home = found ?? { id: newId(), draft: draftFromText(JSON.stringify(played.level)), kept: [] };
    if (!found) arriving.push(home);
    const news = keep(home, played);
    receipt.firstId ||= home.id;
    receipt.added += news;
    receipt.known += played.attempts.length - news;
    if (keyOf(home.draft) !== played.key) receipt.earlier += news;
  }
  const { shelf } = library;
  const changed = homes.filter(({ id, kept }) => kept.length > 0 && kept !== library.extrasOf(id).attempts);
  const newcomers = arriving.map(({ id, draft, kept }) => ({ id, ...draft, extras: { attempts: kept } }));
  const updates = changed.map(({ id, kept }) => shelf.changeExtras(id, { attempts: kept }));
  library.perform([...shelf.add(newcomers, packId), ...updates]);
  return { ...receipt, newLevels: arriving.length };
}
