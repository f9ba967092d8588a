import type { LevelJson } from '../../engine/formats.ts';
import { spriteImage } from '../../kit/art.ts';
import { element } from '../../kit/dom.ts';
import { ownRewards } from './elements.ts';
import { strings } from './strings.ts';

/** What chains earn, in words. Empty in a level with the usual rewards. */
export function rewardsText(level: LevelJson): string {
  const rewards = ownRewards(level);
  const { earnedBy, earnsNothing, signs } = strings();
  if (rewards?.length === 0) return `${earnsNothing}.`;
  return rewards?.map(({ tokens, letter }) => earnedBy({ tokens, reward: signs[letter] })).join(' ') ?? '';
}

/** The same in pictures. */
export function rewardsView(level: LevelJson): HTMLElement | undefined {
  const rewards = ownRewards(level);
  if (!rewards) return undefined;
  const items = rewards.map(({ tokens, name }) => element('span', {}, `${tokens}+`, spriteImage(name)));
  const view = element('p', { class: 'rewards', role: 'img', 'aria-label': rewardsText(level) }, ...items);
  if (items.length === 0) view.append(strings().earnsNothing);
  return view;
}
