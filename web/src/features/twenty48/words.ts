import type { Texts } from '../../../locales/en/twenty48.ts';
import { translated } from '../../i18n/language.ts';

export const words = translated(
  import.meta.glob<Texts>('../../../locales/*/twenty48.ts', { eager: true, import: 'texts' }),
);
