/** What is said about files: levels and packs that are opened, and backups. */
export { texts as fileStrings } from '#texts/files.ts';
