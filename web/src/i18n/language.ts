/** The language that is showing, and its texts. The build cuts each catalog into areas: `#texts/<area>.ts`. */
import { LANGUAGES as CATALOGS } from '#texts/languages.ts';
import { downloadJson } from '../engine/download.ts';
import { ownGame } from '../own-game.ts';
import { fill, type Message, type Values } from './message.ts';

/** Each one's own name, by its tag. A published game has those that its designer chose. */
export const LANGUAGES = Object.fromEntries(
  Object.entries(CATALOGS).filter(([tag]) => ownGame?.languages.includes(tag) ?? true),
);

/** A level's or a pack's name: one text, or one for each language. */
export type Name = string | Record<string, string>;

/** An area's texts in one language. A text that takes values is wrapped, to tell it from a list of texts. */
export type Tree = string | { $: Message } | Tree[] | { [key: string]: Tree };

let showing = { language: 'en', locale: 'en' };
let wanted = showing;
const areas: ((language: string) => Promise<void>)[] = [];

export const language = (): string => showing.language;

/** The language with the reader's region, if the browser names one for it. Numbers and dates follow this. */
export const locale = (): string => showing.locale;

export const isLanguage = (tag: unknown): tag is string => typeof tag === 'string' && Object.hasOwn(LANGUAGES, tag);

const baseOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];

/** The first of `tags` that is offered, if only as another region's: `pt-PT` gets `pt-BR`. */
export function closest(tags: readonly string[], offered: string[]): string | undefined {
  const offerFor = (tag: string): string | undefined =>
    offered.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
    offered.find((each) => baseOf(each) === baseOf(tag));
  return tags.map(offerFor).find(Boolean);
}

/** Downloads what the areas imported so far lack. Await it after importing a part that has texts of its own. */
export async function textsReady(): Promise<void> {
  const goal = wanted;
  // By index, as an area may be imported while the others are on their way.
  for (let ready = 0; ready < areas.length; ) {
    const loads = areas.slice(ready).map((load) => load(goal.language));
    ready = areas.length;
    await Promise.all(loads);
  }
  if (goal !== wanted) return textsReady();
  showing = goal;
}

/** Changes to the `chosen` language, or else the browser's. If its texts do not arrive, this rejects and nothing changes. */
export async function showLanguage(chosen?: string, preferred: readonly string[] = navigator.languages): Promise<void> {
  const language =
    closest([chosen ?? '', ...preferred, 'en', ...Object.keys(LANGUAGES)], Object.keys(LANGUAGES)) ?? 'en';
  const regional = preferred.find(
    (tag) => /^[a-z]{2,3}-([A-Z]{2}|\d{3})$/.test(tag) && baseOf(tag) === baseOf(language),
  );
  const goal = { language, locale: regional ?? language };
  wanted = goal;
  try {
    await textsReady();
  } catch (error) {
    if (wanted === goal) wanted = showing;
    throw error;
  }
}

function revive(tree: Tree, language: string): unknown {
  if (typeof tree === 'string') return tree;
  if (Array.isArray(tree)) return tree.map((each) => revive(each, language));
  if ('$' in tree)
    return (values: Values) =>
      fill(tree.$ as Message, values, language, language === showing.language ? locale() : language);
  return Object.fromEntries(Object.entries(tree).map(([key, each]) => [key, revive(each, language)]));
}

/** An area of the pages. It is fetched as data, since browsers do not ask again for a module that failed. */
export function fetchedArea<Texts>(name: string, hash: string): () => Texts {
  const arrived = new Map<string, Texts>();
  areas.push(async (language) => {
    if (arrived.has(language)) return;
    const file = `texts.${language}.${name}-${hash}.json`;
    const tree = await downloadJson<Tree>(new URL(file, import.meta.url).href);
    arrived.set(language, revive(tree, language) as Texts);
  });
  return () => {
    const texts = arrived.get(language());
    if (!texts) throw new Error(`The texts of "${name}" were wanted before textsReady()`);
    return texts;
  };
}

/** An area as Node imports it, with every language at hand. */
export const bundledArea =
  <Texts>(trees: Record<string, Tree>) =>
  (tag = language()): Texts =>
    revive(trees[tag] ?? {}, tag) as Texts;

/** One area's texts over another's. */
export function joined<Shared extends object, Own>(shared: () => Shared, own: () => Own): () => Shared & Own {
  const merged = new Map<string, Shared & Own>();
  return () => {
    const texts = merged.get(language()) ?? { ...shared(), ...own() };
    merged.set(language(), texts);
    return texts;
  };
}

export function nameText(name: Name | undefined): string {
  if (typeof name !== 'object') return name ?? '';
  const written = Object.keys(name).filter((tag) => name[tag]);
  return name[closest([language(), 'en'], written) ?? written[0] ?? ''] ?? '';
}

export const formatNumber = (value: number): string => value.toLocaleString(locale());
