import type { JSX } from 'preact';
import { GROUPS, swatchesIn } from '../../model/swatches.ts';
import { inkName, t } from '../../strings/index.ts';
import { Dialog, Icon, InkArt } from '../controls/index.ts';
import { LanguageSwitch } from '../controls/language-switch.tsx';

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title={t().help} wide>
      <div class="dialog-actions">
        <LanguageSwitch />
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
      <dl class="shortcuts">
        {t().shortcuts.map(([keys, action]) => (
          <div key={keys}>
            <dt translate={false}>
              {keys.split(', ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <h3>{t().palette}</h3>
      <dl class="shortcuts palette-keys">
        {GROUPS.flatMap(swatchesIn).map((swatch) => (
          <div key={swatch.layer + swatch.letter}>
            <dt translate={false}>{swatch.shortcut && <kbd>{swatch.shortcut}</kbd>}</dt>
            <dd>
              <InkArt ink={swatch} />
              {inkName(swatch)}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
