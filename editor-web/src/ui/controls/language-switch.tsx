import type { JSX } from 'preact';
import { LANGUAGES, language } from '#game';
import { chooseLanguage } from '../../commands/language.ts';
import { t } from '../../strings/index.ts';
import { Segments } from './choice.tsx';

export function LanguageSwitch({ brief }: { brief?: boolean }): JSX.Element {
  return (
    <Segments
      class="segments language"
      label={t().language}
      values={Object.keys(LANGUAGES)}
      chosen={language()}
      onChoose={chooseLanguage}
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
