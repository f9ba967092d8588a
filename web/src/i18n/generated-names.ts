/** Names for the generator's levels, from the area `names`. engine/cli/generated_names.cpp is the command's side of this. */
import { texts } from '#texts/names.ts';
import type { Naming } from '../engine/generator.ts';
import { language } from './language.ts';

type Wordings = Record<string, (values: { noun: string }) => string>;

const wordingsOf = (about: string): Wordings => (texts().about as Record<string, Wordings>)[about] ?? {};
const capitalised = (text: string): string => text.charAt(0).toLocaleUpperCase(language()) + text.slice(1);

/** "crown|2" takes the second of a wording's forms, or the last if there are fewer. */
function agreeing(picture: string, wording: Wordings[string] | undefined): string | undefined {
  const [noun, form = '1'] = (texts().pictures as Record<string, string>)[picture]?.split('|') ?? [];
  const forms = noun === undefined ? [] : (wording?.({ noun }).split('|') ?? [noun]);
  return forms[Number(form) - 1] ?? forms.at(-1);
}

/** In English, which its keys spell, and in the language that is showing. */
export function generatedName({ picture, about, wording }: Naming): Record<string, string> {
  const key = Object.keys(wordingsOf(about)).sort()[wording] ?? '';
  const en = capitalised(`${key} ${picture.replaceAll('-', ' ')}`.trim());
  return { en, [language()]: agreeing(picture, wordingsOf(about)[key]) ?? en };
}

/** The JSON of a level that was generated earlier, with a name in the language that is showing if it had none. */
export function withOwnLanguage(level: string): string {
  const json = JSON.parse(level);
  const [, key = '', picture = '', number = ''] = /^(\w+) (.+?)( \d+)?$/.exec(json.name?.en?.toLowerCase()) ?? [];
  const [wording] = Object.keys(texts().about).flatMap((about) => wordingsOf(about)[key] ?? []);
  const own = agreeing(picture.replaceAll(' ', '-'), wording);
  return own
    ? JSON.stringify({ ...json, name: { ...json.name, [language()]: json.name[language()] ?? own + number } })
    : level;
}

/** The JSON of a level that the generator has just made. */
export function named({ level, naming }: { level: string; naming?: Naming }): string {
  return naming ? JSON.stringify({ ...JSON.parse(level), name: generatedName(naming) }) : level;
}
