import type { ChainGame } from '../../engine/chain.ts';
import type { ChallengeResult } from '../../engine/formats.ts';
import { formatNumber } from '../../i18n/language.ts';
import { element } from '../../kit/dom.ts';
import { strings } from './strings.ts';

export function verdict(game: ChainGame, theirs: ChallengeResult): string {
  const { challengeWon, challengeTied, challengeLost } = strings();
  const rank = game.rankAgainst(theirs);
  return rank > 0 ? challengeWon : rank === 0 ? challengeTied : challengeLost;
}

/** The finished game beside the friend's, in the terms of the HUD. */
export function resultTable(game: ChainGame, theirs: ChallengeResult): HTMLElement {
  const text = strings();
  const { status, movesLeft, score } = game.state();
  const rank = status === 'won' ? game.rankAgainst(theirs) : -1;
  const row = (who: string, leads: boolean, ...values: string[]): HTMLElement =>
    element(
      'tr',
      { class: leads ? 'leads' : undefined },
      element('th', { scope: 'row' }, who),
      ...values.map((value) => element('td', {}, value)),
    );
  const headings = [text.movesLeftHeading, text.score].map((heading) => element('th', { scope: 'col' }, heading));
  return element(
    'table',
    { class: 'result' },
    element('tr', {}, element('td'), ...headings),
    row(text.you, rank >= 0, status === 'won' ? `${movesLeft}` : text.notWon, formatNumber(score)),
    row(text.friend, rank <= 0, `${theirs.movesLeft}`, formatNumber(theirs.score)),
  );
}
