/** Makes the change that led `from` one value `to` another in a third, and leaves all that was written there since. */
import { isRecord, isSame, type StoredDraft, type StoredEditorPack } from '#game/store';
import { type Draft, draftFromText, inspect, withGrid } from './draft.ts';
import { type Grid, mapTiles, tileAt, widthOf } from './grid.ts';
import { type JsonObject, parseExactly } from './json.ts';
import { versionOf } from './versions.ts';

function rebased<Value>(from: Value, to: Value, onto: Value): Value {
  if (isSame(from, onto)) return to;
  if (isSame(from, to) || !isRecord(from) || !isRecord(to) || !isRecord(onto)) return onto;
  const keys = Object.keys({ ...onto, ...to });
  return Object.fromEntries(keys.map((key) => [key, rebased(from[key], to[key], onto[key])])) as Value;
}

/** What was written since may need the version that it was written in. */
function rebasedDocument(from: string, to: string, onto: string): JsonObject {
  const [before, after, present] = [parseExactly(from), parseExactly(to), parseExactly(onto)];
  const { version } = versionOf(after) > versionOf(present) ? after : present;
  return { ...rebased(before, after, present), version };
}

function rebasedGrid(from: Grid, to: Grid, onto: Grid): Grid {
  const isResized = widthOf(from) !== widthOf(to) || from.length !== to.length;
  if (isResized) return rebased(from, to, onto);
  return mapTiles(onto, (tile, cell) => rebased(tileAt(from, cell), tileAt(to, cell), tile) ?? tile);
}

function rebasedText(from: Draft, to: Draft, onto: Draft): string {
  if (from.text === onto.text || from.text === to.text) return rebased(from.text, to.text, onto.text);
  const [before, after, present] = [inspect(from), inspect(to), inspect(onto)];
  const level = rebasedDocument(before.text, after.text, present.text);
  const isRedrawn = !isSame(before.grid, after.grid);
  const grid = rebasedGrid(before.grid, after.grid, present.grid);
  return draftFromText(JSON.stringify(isRedrawn ? withGrid(level, grid) : level)).text;
}

/** Attempt by attempt. */
function rebasedAttempts(from: StoredDraft, to: StoredDraft, onto: StoredDraft): StoredDraft['extras']['attempts'] {
  const listed = ({ extras }: StoredDraft) =>
    (extras.attempts ?? []).flatMap(({ key, attempts }) =>
      attempts.map((attempt) => [`${key} ${attempt.id || attempt.moves}`, { key, attempt }] as const),
    );
  const [before, after, present] = [from, to, onto].map((level) => Object.fromEntries(listed(level)));
  const kept = Object.values(rebased(before, after, present) ?? {}).filter(Boolean);
  const versions = new Map([onto, to].flatMap(({ extras }) => extras.attempts ?? []).map((each) => [each.key, each]));
  return [...versions.values()].flatMap((version) => {
    const attempts = kept.flatMap(({ key, attempt }) => (key === version.key ? attempt : []));
    return attempts.length > 0 ? { ...version, attempts } : [];
  });
}

export function rebasedLevel(from: StoredDraft, to: StoredDraft, onto: StoredDraft): StoredDraft {
  const level = rebased(from, to, onto);
  const extras = { ...level.extras, attempts: rebasedAttempts(from, to, onto) };
  return { ...level, text: rebasedText(from, to, onto), extras, levelId: level.levelId ?? onto.levelId };
}

export function rebasedPack(from: StoredEditorPack, to: StoredEditorPack, onto: StoredEditorPack): StoredEditorPack {
  return { ...rebased(from, to, onto), header: JSON.stringify(rebasedDocument(from.header, to.header, onto.header)) };
}
