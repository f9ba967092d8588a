/** People's words in the form: a name or a tip, in one language or several. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { episodeName, LANGUAGES, language, type Name, THEMES } from '#game';
import { wordsOf } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { IconButton, Select } from '../controls/index.ts';
import { Group, useField } from './fields.tsx';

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
  const offered = ['', ...[...NAMES.keys()].filter((tag) => !tags.includes(tag))];
  const nameOf = (tag: string): string => NAMES.get(tag) ?? t().addLanguage;
  return (
    <div class="words-row">
      <div class="words-fields">
        {tags.map(field)}
        {isOpen && offered.some(Boolean) && (
          <Select label={t().addLanguageTo({ what: title })} values={offered} chosen="" each={nameOf} onChoose={add} />
        )}
      </div>
      <IconButton label={t().inEachLanguage({ what: title })} icon="language" pressed={isOpen} onClick={toggle} />
    </div>
  );
}

type WordsFieldProps = { of: 'name' | 'tip'; title: string; placeholder: string; hint?: string };

/** A level's or a pack's name or tip. */
export function WordsField({ of, title, placeholder, hint }: WordsFieldProps): JSX.Element {
  const { value, invalid, set } = useField([of]);
  const change = (to: Name, tag?: string): unknown =>
    set(of === 'tip' ? to || undefined : to, tag === undefined ? undefined : of + tag);
  return (
    <Group of={of} title={title} hint={hint}>
      <WordsInput words={wordsOf(value)} onChange={change} isLong={of === 'tip'} {...{ title, placeholder, invalid }} />
    </Group>
  );
}

/** The backdrop and the tip, which a level and a pack both may have. */
export function Face({ of }: { of: 'level' | 'pack' }): JSX.Element {
  const { value, set } = useField(['theme']);
  const chosen = typeof value === 'string' ? value : '';
  const themes = [...new Set(['', ...THEMES, chosen])];
  const nameOf = (id: string): string => (id ? episodeName(id) : t().noTheme[of]);
  return (
    <>
      <Group of="theme" title={t().theme}>
        <Select
          label={t().theme}
          values={themes}
          chosen={chosen}
          each={nameOf}
          onChoose={(id) => set(id || undefined)}
        />
      </Group>
      <WordsField of="tip" title={t().tip} placeholder={t().noTip} hint={t().tipHint[of]} />
    </>
  );
}
