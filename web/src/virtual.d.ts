/** What the first move needs. An episode's `url` is that of a JSON list of its levels' texts. */
declare module 'virtual:campaign' {
  export const episodes: { id: string; levelIds: string[]; url: string }[];
  export const firstLevel: string;
}

/** What the map shows of a level before it is opened, by its id. A foe is named by what it throws. */
declare module 'virtual:campaign/marks' {
  export const foes: Record<string, string | undefined>;
  export const peaks: string[];
}

/** Every level's JSON, in playing order. */
declare module 'virtual:campaign/texts' {
  const texts: string[];
  export default texts;
}
