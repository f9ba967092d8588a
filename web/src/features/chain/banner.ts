/** The goals, the moves and any unusual rewards, as a level opens. */
import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { byId } from '../../kit/dom.ts';
import { goalViews } from './goal-view.ts';
import { rewardsView } from './rewards-view.ts';
import { strings } from './strings.ts';

export function showBanner(level: LevelJson, state: GameState, note = ''): void {
  const banner = byId('banner');
  byId('banner-title').textContent = strings().yourGoal({ count: level.goals.length });
  byId('banner-goals').replaceChildren(...goalViews(level.goals, state.goals, 'opening').map(({ item }) => item));
  byId('banner-moves').textContent = strings().withinMoves({ moves: state.movesLeft });
  byId('banner-note').textContent = note;
  banner.querySelector('.rewards')?.remove();
  const rewards = rewardsView(level);
  if (rewards) banner.append(rewards);
  banner.hidden = false;
  for (const animation of banner.getAnimations()) animation.currentTime = 0;
  banner.onanimationend = hideBanner;
}

/** Runs on every touch, and unlike `hidden = true` leaves an element that is already hidden untouched. */
export function hideBanner(): void {
  byId('banner').toggleAttribute('hidden', true);
}
