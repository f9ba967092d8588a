import { render } from 'preact';
import { LANGUAGES, language, showLanguage } from '../i18n/language.ts';
import { Button, buttons } from '../kit/button.tsx';
import { openDialog, showNotice } from '../kit/dialogs.tsx';
import { byId, setAttributes } from '../kit/dom.ts';
import { withPart } from '../kit/parts.tsx';
import type { Shell } from '../kit/shell.ts';
import { hasSilentSwitch } from '../kit/speaker.ts';
import { strings, translatePage } from '../kit/strings.ts';
import { ownGame } from '../own-game.ts';
import { changeSettings, onSettingsChange, settings } from '../store/settings.ts';
import { features } from './features.ts';

const switchOf = (name: string): HTMLElement =>
  byId('settings').querySelector(`[data-setting="${name}"]`) as HTMLElement;
const SWITCHES = ['music', 'sounds', 'hints', 'vibration'] as const;

const loadCredits = async () => (await import('./credits.tsx')).fetchCredits();
const showCredits = (): void => withPart(loadCredits, (works) => showNotice(strings().credits, works));

function chooseLanguage(code: string): void {
  withPart(
    () => showLanguage(code),
    () => changeSettings({ language: code }),
  );
}

function fill(shell: Shell): void {
  const { mode } = shell.display;
  for (const name of SWITCHES) setAttributes(switchOf(name), { 'aria-checked': settings()[name] });
  render(
    Object.entries(LANGUAGES).map(([code, name]) => (
      <Button
        key={code}
        look="plain"
        label={name}
        lang={code}
        data-language={code}
        aria-pressed={code === language()}
        run={() => chooseLanguage(code)}
      />
    )),
    byId('languages'),
  );
  const editorLink = !ownGame && mode?.editorLink;
  const entries = features.flatMap((feature) => feature.settings?.(shell) ?? []);
  render(
    <>
      {buttons(mode?.offers?.() ?? [], 'offer')}
      {buttons(entries, 'plain')}
      {editorLink && (
        <a id="edit-level" href={editorLink} data-icon="edit">
          {strings().editLevel}
        </a>
      )}
      {document.body.dataset.screen === 'menu' && (
        <Button id="credits" look="plain" label={strings().credits} icon="trophy" run={showCredits} />
      )}
    </>,
    byId('extras'),
  );
}

export function setUpSettings(shell: Shell): void {
  for (const name of SWITCHES) switchOf(name).onclick = () => changeSettings({ [name]: !settings()[name] });
  switchOf('vibration').hidden = !('vibrate' in navigator && navigator.maxTouchPoints > 0);
  byId('languages').hidden = Object.keys(LANGUAGES).length < 2;
  byId('silent-switch').hidden = !hasSilentSwitch;
  byId('settings-button').onclick = () => {
    fill(shell);
    openDialog('settings');
  };
  const renderAll = (): void => {
    translatePage();
    fill(shell);
    shell.display.mode?.render();
  };
  onSettingsChange(() => {
    renderAll();
    // Another tab, or a backup, may have chosen another language.
    const shown = language();
    withPart(
      () => showLanguage(settings().language),
      () => shown === language() || renderAll(),
    );
  });
}
