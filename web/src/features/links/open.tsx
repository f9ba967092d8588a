import { findLevel, levelText } from '../../campaign.ts';
import { hasErrors, type Link, validateLevel } from '../../engine/formats.ts';
import { oneLine } from '../../engine/ids.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { showProblems } from '../../kit/problems.tsx';
import { ownGame } from '../../own-game.ts';
import { campaignPlay, noSuchLevel, toMap } from '../campaign/level.ts';
import { openLevel } from '../chain/open.ts';
import { faceOf, type Play } from '../chain/play.ts';
import { strings } from '../chain/strings.ts';
import { challengePlace, type Place } from '../games/records.ts';
import { Slot } from '../games/slot.ts';
import { findLinked } from '../packs/kept.ts';
import { inPack } from '../packs/open.ts';
import { playtested } from '../packs/playtested.ts';

/** A challenge at a kept pack's level counts for that level. */
async function customPlay(level: string, theme?: string): Promise<Play> {
  const { key } = await findLinked(level);
  return {
    ...faceOf(level, { theme }),
    ...(await playtested(key, { levels: [{ key, text: oneLine(level) }] })),
    level,
    result: key,
    subtitle: () => strings().customLevel,
    next: toMap,
  };
}

/** Undefined if the link names a level that the campaign lacks. */
async function playOfLink(request: Request, link: Link): Promise<Play | undefined> {
  const named = link.campaignId === null ? undefined : findLevel(link.campaignId);
  const shipped = named && (await levelText(named));
  const level = link.level ?? shipped;
  if (level === undefined) return undefined;
  // A challenge carries its own level, and counts for the campaign only if that is still the same.
  const isShipped = link.level === null || (shipped && validateLevel(request.shell.engine, shipped).level === level);
  const play = await (named && isShipped ? campaignPlay(named, level) : customPlay(level, named?.episodeId));
  const result = play.campaignId ?? play.result ?? '';
  const place: Place =
    link.kind === 'challenge'
      ? await challengePlace(result, request.route)
      : { game: 'chain', level: result, deal: link.seed?.toString() };
  return {
    ...play,
    slot: await Slot.open(request.shell.engine, place, request.route),
    result,
    seed: link.seed ?? undefined,
    challenge: link.result ?? undefined,
    finger: play.finger ?? (link.result ? 'newcomer' : undefined),
  };
}

function explain({ kind, draft, problems }: Link, route: string): Promise<void> {
  if (ownGame || !draft || kind !== 'custom') return showProblems(strings().cannotOpenLink, problems);
  return showProblems(
    strings().cannotOpenLevel,
    problems,
    <a class="button" data-icon="edit" href={`./editor/#${route}`}>
      {strings().editLevel}
    </a>,
  );
}

export async function openLink(request: Request, link: Link): Promise<Destination> {
  const { route } = request;
  const isChallenge = link.kind === 'challenge';
  // A challenge whose result is in doubt still has a level to play.
  if (hasErrors(link.problems) && !(isChallenge && link.level !== null)) return { explain: () => explain(link, route) };
  // A level of a kept pack is played in that pack, also by its own link.
  const linked = link.kind === 'custom' && link.seed === null && link.level ? await findLinked(link.level) : undefined;
  if (linked?.pack) return inPack(request, linked.pack, linked.number);
  const play = await playOfLink(request, link);
  if (!play) return noSuchLevel(link.campaignId ?? '');
  return openLevel(request, [MENU_ROUTE, route], play, () => {
    if (isChallenge && !link.result) void showProblems(strings().notVerified, link.problems);
  });
}
