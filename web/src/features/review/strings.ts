import type { Texts } from '../../../locales/en/review.ts';
import { translated } from '../../i18n/language.ts';

export const strings = translated(
  import.meta.glob<Texts>('../../../locales/*/review.ts', { eager: true, import: 'texts' }),
);
