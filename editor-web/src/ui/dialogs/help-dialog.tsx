import type { JSX } from 'preact';
import { LANGUAGES } from '#game';
import { GROUPS, type Swatch, swatchesIn } from '../../model/swatches.ts';
import { inkName, keysText, t } from '../../strings/index.ts';
import { languageChoice } from '../bars.tsx';
import { Dialog, Icon, InkArt, Segments, Terms } from '../controls/index.ts';

const keyCap = (key: string): JSX.Element => <kbd translate={false}>{key}</kbd>;

const swatchTerm = (swatch: Swatch) =>
  [swatch.shortcut && keyCap(keysText(swatch.shortcut)), [<InkArt key="art" ink={swatch} />, inkName(swatch)]] as const;

const languageName = (tag: string): JSX.Element => (
  <span lang={tag} translate={false}>
    {LANGUAGES[tag]}
  </span>
);

export const HelpDialog = (): JSX.Element => (
  <Dialog title={t().help} wide>
    <div class="dialog-actions">
      <Segments class="segments languages" {...languageChoice()} each={(tag) => ({ shows: languageName(tag) })} />
      <a class="button" href="../">
        <Icon name="back" />
        {t().toGame}
      </a>
    </div>
    <ol class="steps">
      {t().steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
    <h3>{t().shortcutsTitle}</h3>
    <Terms class="shortcuts" terms={t().shortcuts.map(([keys, action]) => [keys.split(/, |、/).map(keyCap), action])} />
    <h3>{t().palette}</h3>
    <Terms class="shortcuts palette-keys" terms={GROUPS.flatMap(swatchesIn).map(swatchTerm)} />
  </Dialog>
);
