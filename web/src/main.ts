import { strings, translatePage } from './i18n/strings.ts';
import { startWithOfflineCache } from './offline.ts';
import { startApp } from './shell/app.ts';
import { loadPlayer, setUpRetry, showFailure } from './shell/loading.ts';

translatePage();
setUpRetry();
if (typeof WebAssembly === 'undefined') showFailure(strings().noWebAssembly);
else void startWithOfflineCache(() => loadPlayer().then(startApp, () => showFailure(strings().loadFailed)));
