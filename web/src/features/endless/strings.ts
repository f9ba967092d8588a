import type { Texts } from '../../../locales/en/endless.ts';
import { translated } from '../../i18n/language.ts';
import { strings as kit } from '../../kit/strings.ts';

export const strings = translated(
  import.meta.glob<Texts>('../../../locales/*/endless.ts', { eager: true, import: 'texts' }),
  kit,
);
