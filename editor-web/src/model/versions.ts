/** Which version of the format a level's contents need. */
import { KEY_VERSIONS, LIMITS, signKind, subjectOf, upgradeLevel } from '#game/engine';
import { core } from '../core.ts';
import { type JsonObject, listOf, parseExactly, sameJson } from './json.ts';

export const versionOf = ({ version }: JsonObject): number => (typeof version === 'number' ? version : 1);

const isAhead = (key: string, version: number): boolean =>
  Object.entries(KEY_VERSIONS).some(([known, since]) => known === key && since > version);

/** In an earlier version, a later one's key is just an unknown key. */
export const fieldsOf = (document: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(document).filter(([key]) => !isAhead(key, versionOf(document))));

function countAhead({ board, goals }: JsonObject, version: number): number {
  const kinds = [
    ...[...listOf(board).join('')].map((letter) => signKind(letter)),
    ...listOf(goals).map((goal) => subjectOf(goal)),
  ];
  return kinds.filter((kind) => kind && kind.version > version).length;
}

/** Whether an edit brings in a sign, goal or key that the level's or pack's version lacks. */
export function needsUpgrade(before: JsonObject, after: JsonObject): boolean {
  const version = versionOf(before);
  const isSet = (key: string): boolean => after[key] !== undefined && !sameJson(before[key], after[key]);
  return (
    Object.keys(after).some((key) => isAhead(key, version) && isSet(key)) ||
    countAhead(after, version) > countAhead(before, version)
  );
}

/** A level or a pack at the newest version. `renamed` tells of unknown keys that would have gained a meaning. */
export function upgraded(source: string): { document: JsonObject; renamed: string[] } {
  const { text, renamed } = upgradeLevel(core(), source, LIMITS.version) ?? { text: source, renamed: [] };
  return { document: parseExactly(text), renamed: renamed.map(({ from, to }) => `${from} → ${to}`) };
}
