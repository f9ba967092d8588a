import { type CampaignLevel, campaign, findLevel, levelText } from '../../campaign.ts';
import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { type ChallengeResult, type Link, validateLevel } from '../../engine/formats.ts';
import type { Name } from '../../i18n/language.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import type { Loss } from '../../kit/outcome.ts';
import { ownGame } from '../../own-game.ts';
import { campaignRoute, FINALE_ROUTE, packRoute, type Step } from '../../routes.ts';
import { digest } from '../../storage/digest.ts';
import { isName, type KeptPack } from '../../storage/packs.ts';
import { isWon } from '../../storage/progress.ts';

/** The scenery and the author's words. */
export interface Face {
  theme?: string;
  tip?: Name;
}

/** A friend's win, as the HUD counts it. */
export type Mark = Pick<ChallengeResult, 'movesLeft' | 'score'>;

/** A way to play that keeps results of its own, in place of the level's best: the daily level, or Endless. */
export interface Occasion {
  subtitle(): string;
  /** A few words under the goals, as the level opens. */
  openingNote?(): string | undefined;
  /** After each move that the player makes. */
  onMove?(game: ChainGame): void;
  /** Calls `restart`, unless the player thinks better of it. */
  confirmRestart?(game: ChainGame, restart: () => void): void;
  /** Shares the level and its deal, at any point of the game. */
  share?(game: ChainGame): void;
  /** Changes what the win or the lose dialog is about to show. */
  amend?(dialog: Loss, game: ChainGame): void;
}

/** A level to play, and all that came with it. Its face is its own, or else its pack's or its episode's. */
export interface Play extends Face {
  /** The level's JSON. */
  level: string;
  seed?: number;
  campaignLevel?: CampaignLevel;
  /** The pack that it is played in, and its number there, from 1. */
  pack?: { id: string; name: Name; number: number; count: number };
  /** It is the only level of the campaign that was not won when it opened. */
  isLastToWin?: boolean;
  /** A friend's verified win, on the same deal. */
  challenge?: ChallengeResult;
  /** Such a win, where its moves may not be watched yet. */
  mark?: Mark;
  /** Where its saved game and its best result are kept. Absent in a playtest, which keeps nothing. */
  keys?: { game: string; progress: string };
  occasion?: Occasion;
  /** Moves that play by themselves at the start. */
  replay?: string[];
  /** What the win dialog's main button does, if not going on to the next level. */
  next?: { label(): string; run(): void };
}

/** Takes the canonical JSON of a level or a pack. In version 1 these keys are unknown ones, and mean nothing. */
export function faceOf(canonical: string, inherited: Face = {}): Face {
  const { version, theme, tip } = JSON.parse(canonical);
  return {
    theme: version > 1 && typeof theme === 'string' ? theme : inherited.theme,
    tip: version > 1 && isName(tip) ? tip : inherited.tip,
  };
}

export const oneLine = (json: string): string => JSON.stringify(JSON.parse(json));

export function customProgressKey(level: string): string {
  return `custom.${digest(oneLine(level))}`;
}

/** A challenge has a saved game of its own, named by its link. */
export const challengeKey = (progress: string, route: string): string => `${progress}.deal-${digest(route)}`;

const isLastToWin = (id: string, all: string[]): boolean =>
  !isWon(id) && all.every((other) => other === id || isWon(other));

/** Undefined if the link names no level, or one that the campaign lacks. */
export async function playOfLink(engine: Engine, link: Link, route: string): Promise<Play | undefined> {
  const named = link.campaignId === null ? undefined : findLevel(link.campaignId);
  const shipped = named && (await levelText(named));
  const level = link.level ?? shipped;
  if (level === undefined) return undefined;
  // A challenge carries its own level, and counts for the campaign only if that is still the same.
  const campaignLevel =
    link.level === null || (shipped && validateLevel(engine, shipped).level === level) ? named : undefined;
  const progress = campaignLevel?.id ?? customProgressKey(level);
  // A link that fixes the deal has a saved game of its own, and leaves the level's ordinary one alone.
  const ownGame = link.seed === null ? progress : `${progress}.deal-${link.seed}`;
  const ids = campaign.map(({ id }) => id);
  return {
    ...faceOf(level, { theme: named?.episodeId }),
    level,
    seed: link.seed ?? undefined,
    campaignLevel,
    isLastToWin: campaignLevel && isLastToWin(progress, ids),
    challenge: link.result ?? undefined,
    keys: { game: link.kind === 'challenge' ? challengeKey(progress, route) : ownGame, progress },
  };
}

/** By its number, and not by its text: a pack may hold one level twice. */
export function playOfPack(pack: KeptPack, number: number): Play | undefined {
  const level = pack.levels[number - 1];
  if (level === undefined) return undefined;
  const progress = customProgressKey(level);
  return {
    ...faceOf(level, pack),
    level,
    pack: { id: pack.id, name: pack.name, number, count: pack.levels.length },
    keys: { game: progress, progress },
  };
}

export function stepAfter({ campaignLevel, pack, isLastToWin }: Play): Step {
  if (pack) {
    return pack.number < pack.count
      ? { kind: 'level', route: packRoute(pack.id, pack.number + 1) }
      : { kind: ownGame ? 'finale' : 'packEnd', route: packRoute(pack.id, 'end') };
  }
  if (!campaignLevel) return { kind: 'map', route: MENU_ROUTE };
  const next = campaign[campaignLevel.number];
  if (!next || isLastToWin) return { kind: 'finale', route: FINALE_ROUTE };
  // While the win is celebrated. If this fails, opening the level tries again and tells.
  levelText(next).catch(() => undefined);
  return { kind: 'level', route: campaignRoute(next) };
}
