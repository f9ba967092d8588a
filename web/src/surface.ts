/** All that the editor may use of the game, as `#game`, or in parts from surface/. Biome refuses any other import. */
import './features/backup/all-kinds.ts';

export { unlessStalled } from './engine/download.ts';
export { backupName, makeBackup, restoreBackup } from './features/backup/backup-file.ts';
export { tellReport } from './features/backup/report.ts';
export { openPageStore } from './features/backup/start.ts';
export { episodeName } from './i18n/episode-name.ts';
export { LANGUAGES, language, nameText, showLanguage } from './i18n/language.ts';
export { markPageLanguage } from './i18n/page-language.ts';
export { problemText } from './i18n/problems.ts';
export { spriteUrl } from './kit/art.ts';
export { downloadFile } from './kit/download-file.ts';
export { firstBytes } from './kit/first-bytes.ts';
export { letterOf } from './kit/keys.ts';
export { startWithOfflineCache, whenReadyOffline } from './kit/offline.ts';
export { OnDemandWorker } from './kit/on-demand-worker.ts';
export { isPlaytestKey, PLAYTEST_HASH, type ReplayStatus, type ToEditor, type ToPlayer } from './playtest-messages.ts';
export { presentRisk, tellOnce } from './store/device.ts';
export { changeSettings, onSettingsChange, settings } from './store/settings.ts';
export * from './surface/core.ts';
export * from './surface/engine.ts';
export * from './surface/store.ts';
export { campaign, findLevel } from './whole-campaign.ts';
