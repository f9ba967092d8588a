/** What releases 1.0 and 1.1 kept in localStorage and in their backups, as version 1 of today's kinds. */
import * as v from 'valibot';
import { digest } from '../../store/digest.ts';
import type { StoredRecord } from '../../store/disk.ts';
import { kinds } from '../../store/kind.ts';
import { Header, LOOSE } from '../editor/records.ts';
import { asideKey, type Game, IN_PLAY, type Place } from '../games/records.ts';
import { AttemptList } from '../packs/attempt-list.ts';

// biome-ignore lint/suspicious/noExplicitAny: nothing is known of it, and what is made of it is checked
type Old = Record<string, any>;
type OldTexts = ReadonlyMap<string, string>;

/** What the texts with these keys become. `id` is the pattern's first group. */
type Rule = [keys: RegExp, convert: (old: Old, id: string) => StoredRecord | StoredRecord[]];

const record = (kind: string, key: unknown, value: unknown): StoredRecord => ({ kind, key, version: 1, value });

const SAVE_KEY = /^(game\..*|twenty48\.game(?:\..*)?)$/;

function parse(key: string, text = ''): Old {
  const old = JSON.parse(text);
  // A save's version is the engine's to judge.
  if (old.version !== 1 && !SAVE_KEY.test(key)) throw new Error('Every other record of those releases has version 1');
  return old;
}

function peek<Value>(texts: OldTexts, key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, parse(key, texts.get(key)));
  } catch {
    return undefined;
  }
}

/** By the first rule for its key. A text stays, as an `unread` record, unless all that is made of it is sound. */
function convertText([key, text]: [string, string], rules: Rule[]): StoredRecord[] {
  const unread = record('unread', key, text);
  const [keys, convert] = rules.find(([pattern]) => pattern.test(key)) ?? [];
  try {
    const all = [convert?.(parse(key, text), keys?.exec(key)?.[1] ?? '') ?? unread].flat();
    const sound = all.filter((made) => typeof kinds.get(made.kind)?.read(made) === 'object');
    return sound.length === all.length ? all : [...sound, unread];
  } catch {
    return [unread];
  }
}

const PACK_KEY = /^editor\.pack(?:\.(.+))?$/;

const Pack = v.object({
  order: v.array(v.string()),
  header: Header,
  extras: v.optional(v.record(v.string(), v.looseObject({})), {}),
});

const AttemptsFile = v.object({ version: v.literal(1), levels: v.array(v.looseObject(AttemptList.entries)) });

/** Release 1.0's one pack showed every draft. With no name and no keys of its own, it is the loose drafts. */
function onlyPackId({ order, header }: v.InferOutput<typeof Pack>): string {
  const { version, levels, name, ...unknownKeys } = JSON.parse(header);
  return !name && Object.keys(unknownKeys).length === 0 ? LOOSE : `${order[0] ?? 0}-pack`;
}

/** Attempts that cannot be read stay with their draft, under a name that nothing uses. */
function extrasOf({ attempts, ...others }: Old = {}): Old {
  if (!v.is(AttemptsFile, attempts)) return { ...others, unreadAttempts: attempts };
  const inOrder = (version: Old): Old[] => version.attempts.map((each: Old, time: number) => ({ ...each, time }));
  return { ...others, attempts: attempts.levels.map((version) => ({ ...version, attempts: inOrder(version) })) };
}

function editorRules(texts: OldTexts, time: number): Rule[] {
  const keys = [...texts.keys()].sort();
  const packs = keys.flatMap((key) => {
    const pack = PACK_KEY.test(key) && peek(texts, key, Pack);
    const id = PACK_KEY.exec(key)?.[1];
    return pack ? { ...pack, id: id ?? onlyPackId(pack), isOnly: id === undefined } : [];
  });
  // A draft that two packs list belongs to the first, and the loose drafts come last.
  packs.sort((a, b) => Number(a.isOnly) - Number(b.isOnly) || Number(a.id === LOOSE) - Number(b.id === LOOSE));
  const draft = ({ text, typed }: Old, id: string): StoredRecord => {
    const home = packs.find(({ order, isOnly }) => isOnly || order.includes(id));
    const order = (home ?? packs.find((pack) => pack.id === LOOSE))?.order ?? [];
    const place = order.includes(id) ? order.indexOf(id) : order.length + keys.indexOf(`draft.${id}`);
    const extras = extrasOf(home?.extras[id]);
    return record('draft', id, { text, typed, pack: home?.id ?? LOOSE, place, extras, time });
  };
  const editorPack = (old: Old, named: string): StoredRecord => {
    const pack = v.parse(Pack, old);
    const id = named || onlyPackId(pack);
    return record('editor pack', id, { header: id === LOOSE ? '{}' : pack.header, time });
  };
  return [
    [/^draft\.(.+)$/, draft],
    [PACK_KEY, editorPack],
  ];
}

function placeOf(key: string): Place {
  const [name = '', deal] = key.split('.deal-');
  return name === 'twenty48.game' ? { game: '2048', deal } : { game: 'chain', level: name.slice('game.'.length), deal };
}

/** Only the list of links knew the routes of challenges and linked levels. */
function usualRoute({ game, level, deal }: Place): string | undefined {
  if (game === '2048') return deal ? `game=2048&seed=${deal}` : 'game=2048';
  if (level === 'daily') return `daily=${deal}`;
  return deal || level?.startsWith('custom.') ? undefined : `level=${level}`;
}

function gameOf(save: string, time: number, route: string | undefined): Game {
  const { moves, moveCount, position } = JSON.parse(save);
  const over = moveCount === undefined ? position.status !== 'playing' : position.status === 'lost';
  return { save, moves: moveCount ?? moves.length, score: position.score, over, time, route };
}

const Links = v.object({ games: v.array(v.object({ key: v.string(), route: v.string() })) });
const Uses = v.object({ uses: v.array(v.tuple([v.string()])) });

/** A record for each day. `made` counts the capital letters, since each packed move has one. */
const days = ({ days }: Old, month: string): StoredRecord[] =>
  Object.entries<Old>(days).map(([date, day]) =>
    record('daily', `${month}-${date}`, { ...day, made: day.moves.replace(/[^A-Z]/g, '').length }),
  );

/** Every switch was stored, and began as on. So only one that is off is known to be a choice. */
const choices = ({ version, ...all }: Old): StoredRecord[] =>
  Object.entries(all).flatMap(([name, value]) => (value === true ? [] : record('setting', name, value)));

function pack({ name, theme, tip, levels }: Old, id: string): StoredRecord {
  const keyed = levels.map((text: string) => ({ key: `custom.${digest(text)}`, text }));
  const value = { name, theme, tip, levels: keyed, time: 0 };
  return record('pack', id || digest(JSON.stringify([name, theme, tip, levels])), value);
}

function attemptsAt({ level, attempts, time = 0 }: Old, id: string): StoredRecord {
  const inOrder = attempts.map((attempt: Old, index: number) => ({ ...attempt, time: index }));
  return record('attempts', [`custom.${id}`, id], { level, attempts: inOrder, time });
}

function replacedGames({ games }: Old): StoredRecord[] {
  return games.map(({ game, save, over, reviewed }: Old, index: number) => {
    const place = placeOf(game);
    const value = { ...gameOf(save, index, usualRoute(place)), over, reviewed };
    return record('game', asideKey([place, IN_PLAY], value), value);
  });
}

const RULES: Rule[] = [
  [/^(links|uses)$/, () => []],
  [/^settings$/, choices],
  [/^progress\.twenty48\.best$/, ({ score }) => record('2048 best', null, score)],
  [/^progress\.(.+)$/, ({ stars, score, edition = 1 }, id) => record('result', id, { stars, score, edition })],
  [/^tips$/, ({ seen }) => seen.map((tip: string) => record('tip', tip, true))],
  [/^place$/, ({ route }) => record('place', 'game', route)],
  [/^editor\.open$/, ({ id }) => record('place', 'editor', id)],
  [/^daily\.(.+)$/, days],
  [/^endless$/, ({ version, ...run }) => record('endless', run.seed, run)],
  [/^twenty48\.replaced$/, replacedGames],
  [/^twenty48\.ending$/, ({ game, ...note }) => record('2048 ending', null, { ...note, deal: placeOf(game).deal })],
  [/^attempts\.(.+)$/, attemptsAt],
  [/^device\.endless$/, ({ levels }) => record('endless ready', null, levels)],
  [/^device\.persist$/, ({ installed }) => record('told', installed ? 'persist installed' : 'persist', true)],
  [/^device\.warned\.(.+)$/, (_, page) => record('told', `risk ${page}`, true)],
  [/^device\.news$/, ({ levels }) => record('told', `levels ${levels}`, true)],
];

/** Those releases stored no times, so `rank` says whose draft stays in place where two copies have one each. */
export function fromOldRecords(texts: OldTexts, rank = 0): StoredRecord[] {
  const links = peek(texts, 'links', Links)?.games ?? [];
  const used = (peek(texts, 'uses', Uses)?.uses ?? []).map(([key]) => key);
  const visitedPack = (old: Old, id: string): StoredRecord[] => {
    const visit = used.indexOf(`pack.${id}`);
    return visit < 0 ? [pack(old, id)] : [pack(old, id), record('pack visit', id, visit)];
  };
  const game = (_: Old, key: string): StoredRecord => {
    const route = links.find((link) => link.key === key)?.route ?? usualRoute(placeOf(key));
    return record('game', [placeOf(key), IN_PLAY], gameOf(texts.get(key) ?? '', used.indexOf(key) + 1, route));
  };
  const rules: Rule[] = [...RULES, [/^pack(?:\.(.+))?$/, visitedPack], [SAVE_KEY, game], ...editorRules(texts, rank)];
  return [...texts].flatMap((entry) => convertText(entry, rules));
}
