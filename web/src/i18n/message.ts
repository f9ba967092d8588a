/** An ICU message as the build leaves it: plain text, or texts and slots in a row. */
export type Message = string | (string | Slot)[];

export type Slot =
  | [name: string]
  | [name: string, kind: 'number']
  | [name: string, kind: 'plural' | 'selectordinal' | 'select', cases: Record<string, Message>];

export type Values = Record<string, string | number | boolean>;

/** Making them is slow, and every move's texts need them. */
const pluralRules: Record<string, Intl.PluralRules> = {};

function pluralOf(count: number, language: string, type: Intl.PluralRuleType): string {
  const key = `${language} ${type}`;
  pluralRules[key] ??= new Intl.PluralRules(language, { type });
  return pluralRules[key].select(count);
}

/** The catalog's `language` chooses plural forms, and the reader's `locale` spells numbers. */
export function fill(message: Message, values: Values, language: string, locale: string): string {
  if (typeof message === 'string') return message;
  const fillSlot = ([name, kind, cases = {}]: Slot): string => {
    const value = values[name] ?? '';
    if (!kind) return `${value}`;
    if (kind === 'number') return value.toLocaleString(locale);
    const type = kind === 'plural' ? 'cardinal' : 'ordinal';
    const forms = kind === 'select' ? [value] : [`=${value}`, pluralOf(+value, language, type)];
    const form = forms.find((each) => Object.hasOwn(cases, `${each}`)) ?? 'other';
    return fill(cases[`${form}`] ?? '', values, language, locale);
  };
  return message.map((part) => (typeof part === 'string' ? part : fillSlot(part))).join('');
}

/** For one of a group of texts, of which only some take values. */
export const say = <Given>(text: string | ((values: Given) => string), values: Given): string =>
  typeof text === 'string' ? text : text(values);
