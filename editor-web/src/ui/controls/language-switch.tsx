import type { JSX } from 'preact';
import { changeSettings, LANGUAGES, type Language, language } from '#game';
import { t } from '../../strings/index.ts';
import { Segments } from './choice.tsx';

export function LanguageSwitch({ brief }: { brief?: boolean }): JSX.Element {
  return (
    <Segments
      class="segments language"
      label={t().language}
      values={Object.keys(LANGUAGES) as Language[]}
      chosen={language()}
      onChoose={(tag) => changeSettings({ language: tag })}
      each={(tag) => ({ title: LANGUAGES[tag] })}
    >
      {(tag) => (
        <span lang={tag} translate={false}>
          {brief ? tag.toUpperCase() : LANGUAGES[tag]}
        </span>
      )}
    </Segments>
  );
}
