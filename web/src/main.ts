import { strings, translatePage } from './i18n/strings.ts';
import { startWithOfflineCache } from './offline.ts';
import { startApp } from './shell/app.ts';
import { showFocusRingForKeys } from './shell/focus-ring.ts';
import { loadPlayer, setUpRetry, showFailure } from './shell/loading.ts';

translatePage();
setUpRetry();
showFocusRingForKeys();
if (typeof WebAssembly === 'undefined') showFailure(strings().noWebAssembly);
else void startWithOfflineCache(() => loadPlayer().then(startApp, () => showFailure(strings().loadFailed)));
