/** Which version of the format a level's contents need. */
import { groundKind, KEY_VERSIONS, kindsOf, signKind, subjectOf, upgradeLevel } from '#game/engine';
import { isRecord } from '#game/store';
import { core } from '../core.ts';
import { type JsonObject, listOf, parseExactly } from './json.ts';

export const versionOf = ({ version }: JsonObject): number => (typeof version === 'number' ? version : 1);

const isAhead = (key: string, version: number): boolean =>
  Object.entries(KEY_VERSIONS).some(([known, since]) => known === key && since > version);

/** In an earlier version, a later one's key is just an unknown key. */
export const fieldsOf = (document: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(document).filter(([key]) => !isAhead(key, versionOf(document))));

/** Rings and goals' counts have no table, and came with combos. */
export const RING_AND_COUNT_VERSION = KEY_VERSIONS.combos;

type Use = [what: string, since: number | undefined];

/** All that a document holds which some version brought. */
function usesOf(document: JsonObject): Use[] {
  const letters = (key: string, kindOf: (letter: string) => { version: number } | undefined): Use[] =>
    [...listOf(document[key]).join('')].map((letter, at) => [`${key} ${at} ${letter}`, kindOf(letter)?.version]);
  const goal = (each: JsonObject): Use => {
    const subject = subjectOf(each);
    const isCounted = subject?.takesCount && each.count !== undefined;
    return [JSON.stringify(each), isCounted ? RING_AND_COUNT_VERSION : subject?.version];
  };
  const reward = ([name, need]: [string, unknown]): Use => [
    `earns ${name} ${need}`,
    need === 'ring' ? RING_AND_COUNT_VERSION : need === undefined ? 1 : kindsOf(name)[0]?.version,
  ];
  return [
    ...Object.entries(KEY_VERSIONS).map(
      ([key, since]): Use => [key + JSON.stringify(document[key]), document[key] === undefined ? 1 : since],
    ),
    ...letters('board', signKind),
    ...letters('ground', groundKind),
    ...listOf(document.goals).filter(isRecord).map(goal),
    ...Object.entries(isRecord(document.earns) ? document.earns : {}).map(reward),
  ];
}

/** `renamed` tells of the unknown keys that would have gained a meaning in that version. */
export function upgraded(document: JsonObject, version: number): { document: JsonObject; renamed: string[] } {
  const raised = version > versionOf(document) && upgradeLevel(core(), JSON.stringify(document), version);
  if (!raised) return { document, renamed: [] };
  return { document: parseExactly(raised.text), renamed: raised.renamed.map(({ from, to }) => `${from} → ${to}`) };
}

/** Edits a level or a pack, after raising its version as far as what the edit brings in needs. */
export function editedDocument(
  before: JsonObject,
  edit: (document: JsonObject) => JsonObject,
): ReturnType<typeof upgraded> {
  const known = new Map(usesOf(before));
  const needs = usesOf(edit(before)).map(([what, since = 1]) => (known.has(what) ? 1 : since));
  const { document, renamed } = upgraded(before, Math.max(...needs));
  return { document: edit(document), renamed };
}
