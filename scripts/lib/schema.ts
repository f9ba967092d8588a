/** levels/level.schema.json, from the engine's tables. Run as a program, it writes the file; a test compares the two. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  COLORS,
  GROUNDS,
  KEY_VERSIONS,
  LIMITS,
  MISSILES,
  REWARDS,
  SIGNS,
  SUBJECTS,
} from '../../web/src/engine/tables.ts';

export const SCHEMA_FILE = new URL('../../levels/level.schema.json', import.meta.url);

type Lettered = { letter: string; name: string; version: number };

const whole = (minimum: number, maximum: number): object => ({ type: 'integer', minimum, maximum });
const upTo = <Kind extends { version: number }>(newest: number, kinds: readonly Kind[]): Kind[] =>
  kinds.filter(({ version }) => version <= newest);
/** Empty cells came with riddles. */
const PLACEABLE: Lettered[] = SIGNS.map((kind) =>
  kind.name === 'empty' ? { ...kind, version: KEY_VERSIONS.refill } : kind,
);

function rowOf(kinds: readonly Lettered[]): object {
  const letters = kinds.map(({ letter }) => letter.replace(/[-\\\]^]/, '\\$&')).join('');
  return { type: 'string', pattern: `^[${letters}]{${LIMITS.minSide},${LIMITS.maxColumns}}$` };
}

function rowsOf(kinds: readonly Lettered[]): object {
  const widths = Array.from({ length: LIMITS.maxColumns - LIMITS.minSide + 1 }, (_, more) => LIMITS.minSide + more);
  return {
    description: `Rows of equal length, top first. ${kinds.map(({ letter, name }) => `${letter} ${name}`).join(', ')}`,
    type: 'array',
    minItems: LIMITS.minSide,
    maxItems: LIMITS.maxRows,
    items: rowOf(kinds),
    anyOf: widths.map((width) => ({ items: { type: 'string', minLength: width, maxLength: width } })),
  };
}

function goalOf(version: number): object {
  const subjects = upTo(version, SUBJECTS);
  const types = subjects.filter((subject) => subjects.find(({ type }) => type === subject.type) === subject);
  return {
    oneOf: types.map(({ type, subjectKey, amountKey, mostAmount, takesCount }) => {
      const names = subjects.filter((subject) => subject.type === type).map(({ name }) => name);
      const properties = {
        type: { const: type },
        ...(subjectKey && { [subjectKey]: { enum: names } }),
        ...(amountKey && { [amountKey]: whole(1, mostAmount) }),
      };
      const count = takesCount && version >= KEY_VERSIONS.foe && { count: whole(1, LIMITS.maxThreshold) };
      return { type: 'object', required: Object.keys(properties), properties: { ...properties, ...count } };
    }),
  };
}

function wording(maxLength: number): object {
  const text = { type: 'string', maxLength };
  return {
    description: 'One text, or one for each language.',
    anyOf: [text, { type: 'object', patternProperties: { '^[a-z]{2}(-.+)?$': text } }],
  };
}

/** What a version narrows, and the keys that it knows beyond the first version's. */
function keysOf(version: number): object {
  const threshold = whole(LIMITS.minThreshold, LIMITS.maxThreshold);
  const earnedBy = version >= KEY_VERSIONS.combos ? { anyOf: [threshold, { const: 'ring' }] } : threshold;
  const foe = {
    health: whole(1, LIMITS.maxFoeHealth),
    throws: { enum: MISSILES },
    count: { description: 'How many cells it marks.', ...whole(1, LIMITS.maxMarks) },
    every: { description: 'The moves from one throw to the next.', ...whole(1, LIMITS.maxThrowInterval) },
  };
  const later: Record<keyof typeof KEY_VERSIONS, object> = {
    theme: { $ref: '#/definitions/theme' },
    tip: { $ref: '#/definitions/tip' },
    weights: {
      description: `How often each colour comes, against the usual ${LIMITS.usualWeight}.`,
      type: 'object',
      properties: Object.fromEntries(COLORS.map((color) => [color, whole(1, LIMITS.maxWeight)])),
    },
    refill: { description: 'False makes a riddle: nothing comes in, and nothing is random.', type: 'boolean' },
    earns: {
      description: 'The fewest tokens that earn each reward. No two may be equal.',
      type: 'object',
      properties: Object.fromEntries(upTo(version, REWARDS).map(({ element }) => [element, earnedBy])),
    },
    combos: { description: 'Two or more bonuses in a chain each fire large.', type: 'boolean' },
    foe: { description: 'It needs the goal "defeat".', type: 'object', required: Object.keys(foe), properties: foe },
    ground: rowsOf(upTo(version, GROUNDS)),
  };
  return {
    goals: { type: 'array', items: goalOf(version) },
    board: { type: 'array', items: rowOf(upTo(version, PLACEABLE)) },
    ...Object.fromEntries(Object.entries(later).filter(([key]) => KEY_VERSIONS[key as keyof typeof later] <= version)),
  };
}

const SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  $id: 'level.schema.json',
  title: 'Chainfall level',
  description:
    'The clean spelling of a level. Unknown keys are allowed. `chainfall validate` also checks what a schema cannot, such as goals against the board and stars against moves.',
  type: 'object',
  required: ['moves', 'goals', 'board'],
  properties: {
    version: whole(1, LIMITS.version),
    id: { description: 'What players know it by in its pack: 1 to 64 letters, digits, _ and -.' },
    name: { $ref: '#/definitions/name' },
    moves: { description: 'The move limit.', ...whole(1, LIMITS.maxMoves) },
    colors: {
      description: 'What . and new tokens are drawn from. All five if absent.',
      type: 'array',
      items: { $ref: '#/definitions/color' },
      minItems: LIMITS.minColors,
      maxItems: COLORS.length,
      uniqueItems: true,
    },
    goals: {
      description: 'All must be met, and no two may be about the same thing.',
      type: 'array',
      minItems: 1,
      maxItems: LIMITS.maxGoals,
      uniqueItems: true,
    },
    stars: {
      description: 'The moves left that earn two stars, and three. In order, and below the move limit.',
      type: 'array',
      items: whole(0, LIMITS.maxMoves - 1),
      minItems: 2,
      maxItems: 2,
    },
    board: rowsOf(PLACEABLE),
    seed: { description: 'Gives every attempt the same deal and refills.', ...whole(0, LIMITS.maxSeed) },
  },
  allOf: Array.from({ length: LIMITS.version }, (_, index) => ({
    if:
      index === 0
        ? { properties: { version: { const: 1 } } }
        : { required: ['version'], properties: { version: { const: index + 1 } } },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
    then: { properties: keysOf(index + 1) },
  })),
  definitions: {
    color: { enum: COLORS },
    text: { type: 'string', maxLength: LIMITS.maxNameLength },
    name: wording(LIMITS.maxNameLength),
    theme: { description: "An episode's id, for its backdrop.", type: 'string' },
    tip: wording(LIMITS.maxTipLength),
  },
};

export const schemaText = `${JSON.stringify(SCHEMA, undefined, 2)}\n`;

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(SCHEMA_FILE, schemaText);
