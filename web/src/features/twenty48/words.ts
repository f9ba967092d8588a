export { texts as words } from '#texts/twenty48.ts';
