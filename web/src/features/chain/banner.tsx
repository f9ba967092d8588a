/** The goals, the moves and any unusual rewards, as a level opens. */
import { render } from 'preact';
import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { spriteUrl } from '../../kit/art.ts';
import { byId } from '../../kit/dom.ts';
import { meaningful } from './elements.ts';
import { goalItems } from './goals.tsx';
import { Rewards, showsRewards } from './rewards.tsx';
import { strings } from './strings.ts';

export function showBanner(level: LevelJson, state: GameState, note?: string): void {
  const banner = byId('banner');
  const throws = meaningful(level, 'foe')?.throws;
  const { defeatFoe, foes, yourGoal } = strings();
  render(
    <>
      {throws && <img src={spriteUrl(`foe-${throws}`)} alt="" />}
      <p id="banner-title">{throws ? defeatFoe({ foe: foes[throws] }) : yourGoal({ count: level.goals.length })}</p>
      <ul class="goals">{goalItems(level, state.goals)}</ul>
      <p id="banner-moves">{strings().withinMoves({ moves: state.movesLeft })}</p>
      {showsRewards(level) && <Rewards level={level} />}
      {note && <p id="banner-note">{note}</p>}
    </>,
    banner,
  );
  banner.hidden = false;
  for (const animation of banner.getAnimations()) animation.currentTime = 0;
  banner.onanimationend = hideBanner;
}

/** Runs on every touch, and unlike `hidden = true` leaves an element that is already hidden untouched. */
export function hideBanner(): void {
  byId('banner').toggleAttribute('hidden', true);
}
