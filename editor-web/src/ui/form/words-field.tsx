import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { episodeName, isLanguage, LANGUAGES, language, type Name, THEMES } from '#game';
import { wordsOf } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { IconButton, Select } from '../controls/index.ts';
import { Group, useField } from './fields.tsx';

interface WordsFieldProps {
  of: 'name' | 'tip';
  title: string;
  placeholder: string;
  hint?: string;
}

const scriptOf = (text: string): string =>
  Object.entries(LANGUAGES).find(([, own]) => isCyrillic(own) === isCyrillic(text))?.[0] ?? language();

const isCyrillic = (text: string): boolean => /\p{Script=Cyrillic}/u.test(text);

function translated(text: string): Name {
  return { ...Object.fromEntries(Object.keys(LANGUAGES).map((tag) => [tag, ''])), [scriptOf(text)]: text };
}

/** A name or a tip: one text, or one for each language. The globe folds the languages away, and never drops one. */
export function WordsField({ of, title, placeholder, hint }: WordsFieldProps): JSX.Element {
  const { value, invalid, set } = useField([of]);
  const [shownAlone, showAlone] = useState<string>();
  const words = wordsOf(value);
  const isOne = typeof words === 'string';
  const change = (to: Name, gesture?: string): unknown => set(of === 'tip' ? to || undefined : to, gesture);
  const Input = of === 'tip' ? 'textarea' : 'input';

  function toggle(): void {
    const filled = Object.entries(words).filter(([, text]) => text);
    const tags = filled.map(([tag]) => tag);
    showAlone(undefined);
    if (isOne) change(translated(words));
    else if (filled.length <= 1 && !shownAlone) change(filled[0]?.[1] ?? '');
    else if (!shownAlone) showAlone(tags.includes(language()) ? language() : tags[0]);
  }

  const field = (tag: string): JSX.Element => (
    <div key={tag} class="field">
      {tag && (
        <span class="field-tag" aria-hidden="true" translate={false}>
          {tag.toUpperCase()}
        </span>
      )}
      <Input
        dir="auto"
        autoComplete="off"
        aria-label={tag ? `${title} (${isLanguage(tag) ? LANGUAGES[tag] : tag})` : title}
        aria-invalid={invalid || undefined}
        placeholder={placeholder}
        value={isOne ? words : (words[tag] ?? '')}
        onInput={({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
          change(isOne ? value : { ...words, [tag]: value }, of + tag)
        }
        onBlur={() => library.endGesture()}
      />
    </div>
  );

  const tags = isOne ? [''] : shownAlone ? [shownAlone] : Object.keys({ ...LANGUAGES, ...words });
  return (
    <Group of={of} title={title} hint={hint}>
      <div class="words-row">
        <div class="words-fields">{tags.map(field)}</div>
        <IconButton
          label={t().inEachLanguage({ what: title })}
          icon="language"
          pressed={!isOne && !shownAlone}
          onClick={toggle}
        />
      </div>
    </Group>
  );
}

/** The backdrop and the tip, which a level and a pack both may have. */
export function Face({ of }: { of: 'level' | 'pack' }): JSX.Element {
  const { value, set } = useField(['theme']);
  const chosen = typeof value === 'string' ? value : '';
  const themes = [...new Set(['', ...THEMES, chosen])].map((id): [string, string] => [
    id,
    id ? episodeName(id) : t().noTheme[of],
  ]);
  return (
    <>
      <Group of="theme" title={t().theme}>
        <Select label={t().theme} value={chosen} options={themes} onChange={(id) => set(id || undefined)} />
      </Group>
      <WordsField of="tip" title={t().tip} placeholder={t().noTip} hint={t().tipHint[of]} />
    </>
  );
}
