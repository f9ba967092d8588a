import type { JSX } from 'preact';
import { t } from '../../strings/index.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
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
            <dt>
              {keys.split(', ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
