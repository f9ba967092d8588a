import type { JSX } from 'preact';
import { LANGUAGES, language } from '#game';
import { chooseLanguage } from '../../commands/language.ts';
import { t } from '../../strings/index.ts';
import { Segments } from './choice.tsx';
import { Select } from './select.tsx';

export function LanguageMenu(): JSX.Element {
  return (
    <div class="language" translate={false}>
      <Select label={t().language} value={language()} options={Object.entries(LANGUAGES)} onChange={chooseLanguage} />
    </div>
  );
}

export function LanguageSwitch(): JSX.Element {
  return (
    <Segments
      class="segments languages"
      label={t().language}
      values={Object.keys(LANGUAGES)}
      chosen={language()}
      onChoose={chooseLanguage}
    >
      {(tag) => (
        <span lang={tag} translate={false}>
          {LANGUAGES[tag]}
        </span>
      )}
    </Segments>
  );
}
