/** What the win and lose dialogs say and offer. A further button is one more entry of an `actions` list. */
import type { ChainGame } from '../../engine/chain.ts';
import type { Action } from '../../kit/button.tsx';
import { element } from '../../kit/dom.ts';
import { type Loss, scoreCards, type Win } from '../../kit/outcome.tsx';
import { resultTable, verdict } from './challenge-result.ts';
import { goalViews } from './goal-view.ts';
import type { Play } from './play.ts';
import { bestResult } from './records.ts';
import { shareChallenge } from './share.ts';
import { strings } from './strings.ts';

/** A finished game, and what can be done from it. */
export interface ChainEnding {
  game: ChainGame;
  play: Play;
  isRecord: boolean;
  /** Starts the level again, on this deal or else a fresh one. */
  dealAgain(seed?: number): void;
  watchChallenge(): void;
  review(): void;
  restart(): void;
}

function shareActions({ game, play }: ChainEnding): Action[] {
  const link = play.keys && game.challenge(play.campaignId ?? '');
  if (!link) return [];
  const text = strings().shareText({ moves: game.level().moves - game.state().movesLeft });
  return [{ id: 'win-share', label: strings().share, icon: 'share', run: () => void shareChallenge(link, text) }];
}

function replayActions({ play, watchChallenge }: ChainEnding): Action[] {
  return play.challenge ? [{ label: strings().watch, icon: 'play', run: watchChallenge }] : [];
}

/** A game that was stuck from its deal has no move to look at. */
function reviewActions({ game, review }: ChainEnding): Action[] {
  return game.state().movesLeft < game.level().moves ? [{ label: strings().review, icon: 'review', run: review }] : [];
}

/** Whichever of the same deal and a new one Restart does not give. A challenge and a level with a seed have one deal. */
function dealActions({ game, play, dealAgain }: ChainEnding): Action[] {
  const { seed } = game.state();
  const ownSeed = game.level().seed;
  const { sameDeal, newDeal } = strings();
  if (seed !== (play.seed ?? ownSeed)) return [{ label: sameDeal, icon: 'undo', run: () => dealAgain(seed) }];
  return play.challenge || ownSeed !== undefined ? [] : [{ label: newDeal, icon: 'dice', run: () => dealAgain() }];
}

/** It opens no level, so the way on is to win the real thing, unless only a first attempt counted. */
function practiceWinOf(ending: ChainEnding): Win {
  const text = strings();
  return {
    title: text.practiceWon,
    details: [element('p', {}, `${text.movesToSpare({ moves: ending.game.state().movesLeft })} ${text.practiceNote}`)],
    next: ending.play.occasion ? ending.play.next() : { label: text.playForReal, icon: 'play', run: ending.restart },
    actions: reviewActions(ending),
  };
}

export function winOf(ending: ChainEnding): Win {
  if (ending.game.state().practice) return practiceWinOf(ending);
  const { game, play, isRecord } = ending;
  const { stars, movesLeft, score } = game.state();
  const text = strings();
  const forNextStar = game.level().stars[stars - 1];
  const note = [
    text.movesToSpare({ moves: movesLeft }),
    forNextStar === undefined ? [] : text.nextStarNeeds({ moves: forNextStar }),
  ];
  const best = play.keys && bestResult(play.keys.progress)?.score;
  return {
    title: text.winTitles[stars - 1] ?? '',
    stars,
    details: play.challenge
      ? [element('p', {}, verdict(game, play.challenge)), resultTable(game, play.challenge)]
      : [element('p', {}, note.flat().join(' ')), scoreCards(score, best, isRecord)],
    next: ending.play.next(),
    actions: [...reviewActions(ending), ...shareActions(ending), ...replayActions(ending)],
  };
}

export function lossOf(ending: ChainEnding): Loss {
  const { game, play } = ending;
  const { goals, stuck } = game.state();
  const missing = goalViews(game.level().goals, goals, 'missing').filter((_, index) => goals[index]?.left !== 0);
  return {
    title: stuck ? strings().stuck : strings().outOfMoves,
    details: [
      element('p', {}, strings().stillNeeded),
      element('ul', { class: 'goals' }, ...missing.map(({ item }) => item)),
      ...(play.challenge ? [resultTable(game, play.challenge)] : []),
    ],
    actions: [...reviewActions(ending), ...dealActions(ending), ...replayActions(ending)],
  };
}
