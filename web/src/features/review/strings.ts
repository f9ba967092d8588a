export { texts as strings } from '#texts/review.ts';
