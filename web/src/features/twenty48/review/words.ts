import type { Texts } from '../../../../locales/en/twenty48-review.ts';
import { translated } from '../../../i18n/language.ts';
import { strings } from '../../review/strings.ts';

export const reviewWords = translated(
  import.meta.glob<Texts>('../../../../locales/*/twenty48-review.ts', { eager: true, import: 'texts' }),
  strings,
);
