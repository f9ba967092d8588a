/** Turns catalogs into what the pages read: a tree of parsed messages for each area and language, and its type. */
import { type ParseOptions, type PluralCategory, parse, type Token } from '@messageformat/parser';
import type { Tree } from '../../../web/src/i18n/language.ts';
import type { Message, Slot } from '../../../web/src/i18n/message.ts';
import { type Catalog, translationOf } from './catalogs.ts';

export interface Area {
  /** As TypeScript. */
  type: string;
  /** By language. */
  trees: Record<string, Tree>;
}

/** Each placeholder's type. */
type Placeholders = Map<string, string>;

const SHOWN = 'string | number';

function messageOf(tokens: Token[], placeholders: Placeholders, counted = ''): Message {
  const parts = tokens.map((token): string | Slot => {
    if (token.type === 'content') return token.value;
    if (token.type === 'octothorpe') return [counted, 'number'];
    if (token.type === 'argument') {
      if (!placeholders.has(token.arg)) placeholders.set(token.arg, SHOWN);
      return [token.arg];
    }
    placeholders.set(token.arg, token.type === 'select' ? 'string | boolean' : 'number');
    if (token.type === 'function') {
      if (token.key !== 'number' || token.param) throw new Error(`The only format is {${token.arg}, number}.`);
      return [token.arg, 'number'];
    }
    if (token.pluralOffset) throw new Error('A plural cannot have an offset.');
    if (!token.cases.some(({ key }) => key === 'other')) throw new Error(`{${token.arg}} needs the case "other".`);
    const inner = token.type === 'select' ? counted : token.arg;
    const cases = token.cases.map(({ key, tokens }) => [key, messageOf(tokens, placeholders, inner)]);
    return [token.arg, token.type, Object.fromEntries(cases)];
  });
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

const knownForms = new Map<string, ParseOptions>();

/** Remembered, since asking `Intl` for every text took half of the compiler's time. */
function pluralFormsOf(tag: string): ParseOptions {
  const of = (type: Intl.PluralRuleType): PluralCategory[] =>
    new Intl.PluralRules(tag, { type }).resolvedOptions().pluralCategories;
  const forms = knownForms.get(tag) ?? { cardinal: of('cardinal'), ordinal: of('ordinal') };
  knownForms.set(tag, forms);
  return forms;
}

/** `allowed` are the placeholders of the English, for a translation. */
function compileText(text: string, catalog: Catalog, key: string, allowed?: Placeholders): [Message, Placeholders] {
  try {
    const placeholders: Placeholders = new Map();
    const message = messageOf(parse(text, pluralFormsOf(catalog.tag)), placeholders);
    const stranger = allowed && [...placeholders.keys()].find((name) => !allowed.has(name));
    if (stranger) throw new Error(`The English has no {${stranger}}.`);
    return [message, placeholders];
  } catch (error) {
    throw new Error(`${catalog.path}: ${key}: ${(error as Error).message}`);
  }
}

interface Text {
  type: string;
  inLanguage: Record<string, Tree>;
}
type Group = Map<string, Group | Text>;

function textOf(key: string, english: string, catalogs: [Catalog, ...Catalog[]]): Text {
  const [original, placeholders] = compileText(english, catalogs[0], key);
  const inLanguage = catalogs.map((catalog) => {
    const translation = translationOf(catalog, key, english);
    const message = translation ? compileText(translation, catalog, key, placeholders)[0] : original;
    return [catalog.tag, placeholders.size > 0 ? { $: message } : message];
  });
  const values = [...placeholders].map(([name, type]) => `${name}: ${type}`).join('; ');
  return { type: values ? `(values: { ${values} }) => string` : 'string', inLanguage: Object.fromEntries(inLanguage) };
}

/** Dots part a key. A part may itself be a dot, which is a sign of the board. */
function place(root: Group, key: string, text: Text): void {
  const parts = [...key.matchAll(/(?:^|\.)(\.|[^.]+)/g)].map(([, part = '']) => part);
  if (parts.length < 2) throw new Error(`The key "${key}" needs an area, as in "kit.${key}".`);
  let group = root;
  for (const [index, part] of parts.entries()) {
    const found = group.get(part);
    const isLast = index === parts.length - 1;
    if (found && (isLast || !(found instanceof Map))) throw new Error(`"${key}": "${part}" is a text and a group.`);
    const next = found ?? (isLast ? text : new Map());
    group.set(part, next);
    if (next instanceof Map) group = next;
  }
}

/** A group keyed 0, 1, 2... is a list. */
function listIn(group: Group): (Group | Text)[] | undefined {
  const items = [...group.keys()].flatMap((_, index) => group.get(`${index}`) ?? []);
  return items.length === group.size ? items : undefined;
}

function typeOf(node: Group | Text): string {
  if (!(node instanceof Map)) return node.type;
  const list = listIn(node);
  if (list) return `[${list.map(typeOf).join(', ')}]`;
  return `{\n${[...node].map(([key, each]) => `${JSON.stringify(key)}: ${typeOf(each)};\n`).join('')}}`;
}

function treeOf(node: Group | Text, tag: string): Tree {
  if (!(node instanceof Map)) return node.inLanguage[tag] ?? '';
  return (
    listIn(node)?.map((each) => treeOf(each, tag)) ??
    Object.fromEntries([...node].map(([key, each]) => [key, treeOf(each, tag)]))
  );
}

/** By name. A text that a language lacks is English there. Throws at a faulty message, naming its file and key. */
export function compileAreas(catalogs: [english: Catalog, ...others: Catalog[]]): Map<string, Area> {
  const root: Group = new Map();
  for (const [key, { english }] of catalogs[0].entries) place(root, key, textOf(key, english, catalogs));
  const areaOf = (node: Group | Text): Area => ({
    type: typeOf(node),
    trees: Object.fromEntries(catalogs.map(({ tag }) => [tag, treeOf(node, tag)])),
  });
  return new Map([...root].map(([name, node]) => [name, areaOf(node)]));
}
