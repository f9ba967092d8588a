import type { Texts } from '../../../locales/en/menu.ts';
import { translated } from '../../i18n/language.ts';
import { strings as kit } from '../../kit/strings.ts';

export const strings = translated(
  import.meta.glob<Texts>('../../../locales/*/menu.ts', { eager: true, import: 'texts' }),
  kit,
);
