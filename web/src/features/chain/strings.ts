import { startupTexts } from '../../i18n/startup-texts.ts';
import { strings as kit } from '../../kit/strings.ts';

export const strings = startupTexts('chain', kit);

export type Strings = ReturnType<typeof strings>;
