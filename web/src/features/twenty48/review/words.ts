import { texts as review } from '#texts/review.ts';
import { texts } from '#texts/twenty48-review.ts';
import { joined } from '../../../i18n/language.ts';

export const reviewWords = joined(review, texts);
