import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isLanguage, LANGUAGES, language, type Name } from '#game';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { IconButton } from '../controls/button.tsx';

interface WordsFieldProps {
  label: string;
  words: Name;
  placeholder: string;
  invalid?: boolean;
  multiline?: boolean;
  onChange(words: Name, gesture?: string): void;
}

const scriptOf = (text: string): string =>
  Object.entries(LANGUAGES).find(([, own]) => isCyrillic(own) === isCyrillic(text))?.[0] ?? language();

const isCyrillic = (text: string): boolean => /\p{Script=Cyrillic}/u.test(text);

function translated(text: string): Name {
  return { ...Object.fromEntries(Object.keys(LANGUAGES).map((tag) => [tag, ''])), [scriptOf(text)]: text };
}

/** A name or a tip: one text, or one for each language. The globe folds the languages away, and never drops one. */
export function WordsField({ label, words, placeholder, invalid, multiline, onChange }: WordsFieldProps): JSX.Element {
  const [shownAlone, showAlone] = useState<string>();
  const Input = multiline ? 'textarea' : 'input';
  const input = (name: string, text: string, withText: (text: string) => Name): JSX.Element => (
    <Input
      dir="auto"
      autoComplete="off"
      aria-label={name}
      aria-invalid={invalid || undefined}
      placeholder={placeholder}
      value={text}
      onInput={({ currentTarget }: { currentTarget: { value: string } }) =>
        onChange(withText(currentTarget.value), name)
      }
      onBlur={() => library.endGesture()}
    />
  );

  function toggle(): void {
    if (typeof words === 'string') onChange(translated(words));
    const filled =
      typeof words === 'string' || shownAlone ? undefined : Object.entries(words).filter(([, text]) => text);
    if (filled && filled.length <= 1) onChange(filled[0]?.[1] ?? '');
    const tags = filled && filled.length > 1 ? filled.map(([tag]) => tag) : [];
    showAlone(tags.includes(language()) ? language() : tags[0]);
  }

  return (
    <div class="words-row">
      <div class="words-fields">
        {typeof words === 'string' ? (
          <div class="field">{input(label, words, (text) => text)}</div>
        ) : (
          (shownAlone ? [shownAlone] : Object.keys({ ...LANGUAGES, ...words })).map((tag) => (
            <div key={tag} class="field">
              <span class="field-tag" aria-hidden="true" translate={false}>
                {tag.toUpperCase()}
              </span>
              {input(`${label} (${isLanguage(tag) ? LANGUAGES[tag] : tag})`, words[tag] ?? '', (text) => ({
                ...words,
                [tag]: text,
              }))}
            </div>
          ))
        )}
      </div>
      <IconButton
        label={t().inEachLanguage({ what: label })}
        icon="language"
        pressed={typeof words !== 'string' && !shownAlone}
        onClick={toggle}
      />
    </div>
  );
}
