import type { JSX } from 'preact';
import type { LevelJson } from '../../engine/formats.ts';
import { spriteUrl } from '../../kit/art.ts';
import { meaningful, ownRewards, rewardsOf } from './elements.ts';
import { strings } from './strings.ts';

/** The usual rewards, with no combos, go without saying. */
export const showsRewards = (level: LevelJson): boolean => Boolean(ownRewards(level) ?? meaningful(level, 'combos'));

/** What chains earn, in words. */
export function rewardsText(level: LevelJson): string {
  const { earnedBy, earnedByRing, earnsNothing, combosOn, signs } = strings();
  const earned = rewardsOf(level).map(({ tokens, letter }) =>
    tokens === 'ring' ? earnedByRing({ reward: signs[letter] }) : earnedBy({ tokens, reward: signs[letter] }),
  );
  return `${earned.join(' ') || `${earnsNothing}.`}${meaningful(level, 'combos') ? ` ${combosOn}` : ''}`;
}

/** The same in pictures. */
export function Rewards({ level }: { level: LevelJson }): JSX.Element {
  const rewards = rewardsOf(level);
  const { chainsEarn, earnsNothing, combo } = strings();
  return (
    <p class="rewards" role="img" aria-label={rewardsText(level)}>
      {rewards.length > 0 ? <small>{chainsEarn}</small> : earnsNothing}
      {rewards.map(({ tokens, name }) => (
        <span key={name}>
          {tokens === 'ring' ? <img src={spriteUrl('ring')} alt="" /> : `${tokens}+`}
          <img src={spriteUrl(name)} alt="" />
        </span>
      ))}
      {meaningful(level, 'combos') && (
        <span class="combo">
          <img src={spriteUrl('combo')} alt="" />
          <i>{combo}</i>
        </span>
      )}
    </p>
  );
}
