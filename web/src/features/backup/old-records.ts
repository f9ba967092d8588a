/** What releases 1.0 and 1.1 kept in localStorage and in their backups, as version 1 of today's kinds. */
import * as v from 'valibot';
import { digest } from '../../store/digest.ts';
import type { StoredRecord } from '../../store/disk.ts';
import { kinds } from '../../store/kind.ts';
import { asideKey, type Game, IN_PLAY, type Place } from '../games/records.ts';
import { oldEditorRecords } from './old-editor-records.ts';
import { type Old, OldRecords, record } from './old-texts.ts';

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

/**
 * Takes one copy's texts by their keys. What cannot be read comes as an `unread` record of its text. Those releases
 * stored no times, so `rank` says whose draft stays in place where two copies have one each.
 */
export function fromOldRecords(texts: ReadonlyMap<string, string>, rank = 0): StoredRecord[] {
  const old = new OldRecords(texts, (made) => typeof kinds.get(made.kind)?.read(made) === 'object');
  const links = old.peek('links', Links)?.games ?? [];
  const used = (old.peek('uses', Uses)?.uses ?? []).map(([key]) => key);
  old.take(/^(links|uses)$/, () => []);
  old.take(/^settings$/, choices);
  old.take(/^progress\.twenty48\.best$/, ({ score }) => record('2048 best', null, score));
  old.take(/^progress\.(.+)$/, ({ stars, score, edition = 1 }, id) => record('result', id, { stars, score, edition }));
  old.take(/^tips$/, ({ seen }) => seen.map((tip: string) => record('tip', tip, true)));
  old.take(/^place$/, ({ route }) => record('place', 'game', route));
  old.take(/^editor\.open$/, ({ id }) => record('place', 'editor', id));
  old.take(/^daily\.(.+)$/, days);
  old.take(/^endless$/, ({ version, ...run }) => record('endless', run.seed, run));
  old.take(/^twenty48\.replaced$/, replacedGames);
  old.take(/^twenty48\.ending$/, ({ game, toBeat, winDue }) =>
    record('2048 ending', null, { deal: placeOf(game).deal, toBeat, winDue }),
  );
  old.take(/^pack(?:\.(.+))?$/, (value, id) => [
    pack(value, id),
    ...(used.includes(`pack.${id}`) ? [record('pack visit', id, used.indexOf(`pack.${id}`))] : []),
  ]);
  old.take(/^attempts\.(.+)$/, attemptsAt);
  old.take(/^device\.endless$/, ({ levels }) => record('endless ready', null, levels));
  old.take(/^device\.persist$/, ({ installed }) => record('told', installed ? 'persist installed' : 'persist', true));
  old.take(/^device\.warned\.(.+)$/, (_, page) => record('told', `risk ${page}`, true));
  old.take(/^device\.news$/, ({ levels }) => record('told', `levels ${levels}`, true));
  // A save's version is the engine's to judge.
  old.takeText(/^(game\.|twenty48\.game($|\.))/, (save, key) => {
    const route = links.find((link) => link.key === key)?.route ?? usualRoute(placeOf(key));
    return record('game', [placeOf(key), IN_PLAY], gameOf(save, used.indexOf(key) + 1, route));
  });
  oldEditorRecords(old, rank);
  return old.finish();
}
