import type { JSX } from 'preact';
import { spriteUrl } from '../../kit/art.ts';
import type { Earned } from './elements.ts';
import { strings } from './strings.ts';

/** What chains earn, in words. */
export function rewardsText(rewards: Earned[]): string {
  const { earnedBy, earnsNothing, signs } = strings();
  if (rewards.length === 0) return `${earnsNothing}.`;
  return rewards.map(({ tokens, letter }) => earnedBy({ tokens, reward: signs[letter] })).join(' ');
}

/** The same in pictures. */
export function Rewards({ rewards }: { rewards: Earned[] }): JSX.Element {
  return (
    <p class="rewards" role="img" aria-label={rewardsText(rewards)}>
      {rewards.length > 0 ? <small>{strings().chainsEarn}</small> : strings().earnsNothing}
      {rewards.map(({ tokens, name }) => (
        <span key={name}>
          {tokens}+<img src={spriteUrl(name)} alt="" />
        </span>
      ))}
    </p>
  );
}
