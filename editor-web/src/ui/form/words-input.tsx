import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES, language, type Name } from '#game';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { IconButton, Select } from '../controls/index.ts';

interface WordsInputProps {
  words: Name;
  /** With the language that is being typed in, or '' for the one text. */
  onChange(words: Name, tag?: string): unknown;
  title: string;
  placeholder?: string;
  isLong?: boolean;
  invalid?: boolean;
}

/** By their tags as files have them, in lower case. */
const NAMES = new Map(Object.entries(LANGUAGES).map(([tag, name]) => [tag.toLowerCase(), name]));

/** A copy of a campaign level has a name in every language, which would fill the form. */
const MOST_UNFOLDED = 3;

const alphabetOf = (text: string): number =>
  [/\p{sc=Hira}|\p{sc=Kana}|\p{sc=Han}/u, /\p{sc=Cyrl}/u].findIndex((letters) => letters.test(text));

/** The editor's own, unless the text is in another alphabet. */
function languageOf(text: string): string {
  const own = language().toLowerCase();
  const fits = (tag: string): boolean => alphabetOf(NAMES.get(tag) ?? '') === alphabetOf(text);
  return (/\p{L}/u.test(text) && [own, ...NAMES.keys()].find(fits)) || own;
}

/** One text, or one for each language that the designer has added. The globe folds them away, and never drops one. */
export function WordsInput({ words, onChange, title, placeholder, isLong, invalid }: WordsInputProps): JSX.Element {
  const isOne = typeof words === 'string';
  const written = isOne ? [''] : Object.keys(words);
  const [isFolded = written.length > MOST_UNFOLDED, setFolded] = useState<boolean>();
  const isOpen = !isOne && !isFolded;
  const Input = isLong ? 'textarea' : 'input';

  function toggle(): void {
    const filled = Object.values(words).filter(Boolean);
    setFolded(isOpen && filled.length > 1);
    if (isOne) onChange({ [languageOf(words)]: words });
    else if (isOpen && filled.length <= 1) onChange(filled[0] ?? '');
  }

  function add(tag: string): void {
    setFolded(false);
    if (!isOne) onChange({ ...words, [tag]: '' });
  }

  const field = (tag: string): JSX.Element => (
    <div key={tag} class="field">
      {tag && (
        <span class="field-tag" aria-hidden="true" translate={false}>
          {tag.slice(0, 2).toUpperCase()}
        </span>
      )}
      <Input
        dir="auto"
        lang={tag || undefined}
        autoComplete="off"
        aria-label={tag ? `${title} (${NAMES.get(tag) ?? tag})` : title}
        aria-invalid={invalid || undefined}
        placeholder={placeholder}
        value={isOne ? words : (words[tag] ?? '')}
        onInput={({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
          onChange(isOne ? value : { ...words, [tag]: value }, tag)
        }
        onBlur={() => library.endGesture()}
      />
    </div>
  );

  const own = written.find((tag) => tag === language().toLowerCase());
  const tags = isOpen ? written : own ? [own] : written.slice(0, 1);
  const others = [...NAMES].filter(([tag]) => !tags.includes(tag));
  return (
    <div class="words-row">
      <div class="words-fields">
        {tags.map(field)}
        {isOpen && others.length > 0 && (
          <Select
            label={t().addLanguageTo({ what: title })}
            value=""
            options={[['', t().addLanguage], ...others]}
            onChange={add}
          />
        )}
      </div>
      <IconButton label={t().inEachLanguage({ what: title })} icon="language" pressed={isOpen} onClick={toggle} />
    </div>
  );
}
