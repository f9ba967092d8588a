/** What the first move needs. An episode's `url` is that of a JSON list of its levels' texts. */
declare module 'virtual:campaign' {
  export const episodes: { id: string; levelIds: string[]; url: string }[];
  export const firstLevel: string;
}

/** Every level's JSON, in playing order. */
declare module 'virtual:campaign/texts' {
  const texts: string[];
  export default texts;
}
