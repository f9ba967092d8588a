type Words = string | Record<string, string>;

/** A pack, whose name is the game's title. */
export interface OwnGame {
  id: string;
  name: Words;
  theme?: string;
  tip?: Words;
  levels: { key: string; text: string }[];
  languages: string[];
  /** The designer's words before the first level, and after the last. */
  opening?: Words;
  closing?: Words;
}

const written = globalThis.document?.getElementById('own-game')?.textContent;

/** A game that a designer published has this in its page. Undefined in Chainfall itself. */
export const ownGame: OwnGame | undefined = written ? JSON.parse(written) : undefined;
