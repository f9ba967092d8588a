import { texts } from '#texts/riddles.ts';
import { locale } from '../../i18n/language.ts';
import type { Action } from '../../kit/button.tsx';
import { strings } from '../../kit/strings.ts';
import { shareRoute } from '../chain/share.ts';
import type { RiddleJson } from './book.ts';
import { riddleKey, riddles } from './records.ts';
import { riddleRoute } from './routes.ts';

export const dayText = (day: string): string =>
  new Date(day).toLocaleDateString(locale(), { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** For a day's riddle that is solved. It tells no move. */
export function shareAction({ id, moves }: RiddleJson): Action {
  const run = (): void => {
    const unaided = riddles.get(riddleKey(id)) === 'unaided';
    const text = `${texts().shareText({ day: dayText(id), moves, unaided })}\n${'🧩'.repeat(moves)}${unaided ? '⭐' : '💡'}`;
    shareRoute(texts().ofTheDay, riddleRoute.write({ which: id }), { text });
  };
  return { id: 'riddle-share', label: strings().share, icon: 'share', run };
}
