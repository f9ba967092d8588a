import { texts } from '#texts/chain.ts';
import { joined } from '../../i18n/language.ts';
import { strings as kit } from '../../kit/strings.ts';

export const strings = joined(kit, texts);
