import type { JSX } from 'preact';
import { episodeName, type Name, THEMES } from '#game';
import { wordsOf } from '../../model/draft.ts';
import { t } from '../../strings/index.ts';
import { Select } from '../controls/index.ts';
import { Group, useField } from './fields.tsx';
import { WordsInput } from './words-input.tsx';

interface WordsFieldProps {
  of: 'name' | 'tip';
  title: string;
  placeholder: string;
  hint?: string;
}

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
