export type Grade = 'very-easy' | 'easy' | 'medium' | 'hard' | 'very-hard';

/** A word for the skilled bot's win rate. */
export function gradeOf(winRate: number): Grade {
  if (winRate >= 0.95) return 'very-easy';
  if (winRate >= 0.8) return 'easy';
  if (winRate >= 0.55) return 'medium';
  return winRate >= 0.3 ? 'hard' : 'very-hard';
}
