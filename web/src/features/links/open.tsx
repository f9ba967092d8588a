import { findLevel, levelText } from '../../campaign.ts';
import { hasErrors, type Link, validateLevel } from '../../engine/formats.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { showProblems } from '../../kit/problems.tsx';
import { strings as kit } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';
import { linkGames, listLinkGames } from '../../storage/link-games.ts';
import { digest } from '../../store/digest.ts';
import { campaignPlay, noSuchLevel } from '../campaign/level.ts';
import { openLevel } from '../chain/open.ts';
import { customProgressKey, faceOf, type Play } from '../chain/play.ts';
import { gameKey, moveGame } from '../chain/saved-game.ts';
import { strings } from '../chain/strings.ts';
import { playtested } from '../packs/attempts.ts';

/** A challenge has a saved game of its own, named by its link. */
const challengeKey = (progress: string, route: string): string => `${progress}.deal-${digest(route)}`;

function customPlay(level: string, theme?: string): Play {
  const progress = customProgressKey(level);
  return {
    ...faceOf(level, { theme }),
    ...playtested({ level }),
    level,
    keys: { game: progress, progress },
    subtitle: () => strings().customLevel,
    next: () => ({ label: strings().next.map, icon: 'map', run: () => goTo(MENU_ROUTE) }),
  };
}

/** Undefined if the link names a level that the campaign lacks. */
async function playOfLink({ shell, route }: Request, link: Link): Promise<Play | undefined> {
  const named = link.campaignId === null ? undefined : findLevel(link.campaignId);
  const shipped = named && (await levelText(named));
  const level = link.level ?? shipped;
  if (level === undefined) return undefined;
  // A challenge carries its own level, and counts for the campaign only if that is still the same.
  const isShipped = link.level === null || (shipped && validateLevel(shell.engine, shipped).level === level);
  const play = named && isShipped ? campaignPlay(named, level) : customPlay(level, named?.episodeId);
  if (link.seed === null || !play.keys) return play;
  // A link that fixes the deal has a saved game of its own, and leaves the level's ordinary one alone.
  const { progress } = play.keys;
  const game = link.kind === 'challenge' ? challengeKey(progress, route) : `${progress}.deal-${link.seed}`;
  const finger = play.finger ?? (link.result ? 'newcomer' : undefined);
  return { ...play, seed: link.seed, challenge: link.result ?? undefined, finger, keys: { game, progress } };
}

function explain({ kind, draft, problems }: Link, route: string): Promise<void> {
  if (ownGame || !draft || kind !== 'custom') return showProblems(kit().cannotOpenLink, problems);
  return showProblems(
    kit().cannotOpenLevel,
    problems,
    <a class="button" data-icon="edit" href={`./editor/#${route}`}>
      {kit().editLevel}
    </a>,
  );
}

export async function openLink(request: Request, link: Link): Promise<Destination> {
  const { route, asWritten } = request;
  const isChallenge = link.kind === 'challenge';
  // A challenge whose result is in doubt still has a level to play.
  if (hasErrors(link.problems) && !(isChallenge && link.level !== null)) return { explain: () => explain(link, route) };
  const play = await playOfLink(request, link);
  if (!play) return noSuchLevel(link.campaignId ?? '');
  // The first release named a challenge's game by its link as it came, with whatever a chat program had added.
  if (isChallenge && play.keys && asWritten !== route) moveGame(challengeKey(play.keys.progress, asWritten), play);
  return openLevel(request, [MENU_ROUTE, route], play, () => {
    const key = gameKey(play);
    if (key) listLinkGames([{ route, key, name: JSON.parse(play.level).name ?? '', isChallenge }, ...linkGames()]);
    if (isChallenge && !link.result) void showProblems(kit().notVerified, link.problems);
  });
}
