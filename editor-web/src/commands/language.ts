import { changeSettings, onSettingsChange, settings, showLanguage } from '#game';
import { words } from '#game/publishing-words';
import { tell } from '../notices.ts';
import { page } from '../observable.ts';

const explainFailure = (): void => void tell('warning', words().notDownloaded);

export function chooseLanguage(tag: string): void {
  showLanguage(tag).then(() => changeSettings({ language: tag }), explainFailure);
}

/** Also when another tab, or a backup, chooses one. */
export function followLanguage(): void {
  onSettingsChange(() => showLanguage(settings().language).then(() => page.notify(), explainFailure));
}
