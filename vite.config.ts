import { statSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { startModule } from './scripts/lib/modules.ts';
import { campaign } from './scripts/vite/campaign.ts';
import { gameKit } from './scripts/vite/game-kit.ts';
import { licenses } from './scripts/vite/licenses.ts';
import { manifests } from './scripts/vite/manifests.ts';
import { offlineCache } from './scripts/vite/offline.ts';
import { publishPages } from './scripts/vite/pages.ts';
import { texts } from './scripts/vite/texts.ts';
import { uplotInAnyLocale } from './scripts/vite/uplot.ts';

const root = import.meta.dirname;
const pages = { 'shell.html': 'index.html', 'editor-web/index.html': 'editor/index.html' };

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  // The icons keep their names: an installed app remembers them.
  publicDir: 'web/assets/app',
  cacheDir: 'build/vite',
  resolve: { alias: { '#wasm': join(root, 'build/wasm') } },
  plugins: [
    campaign(join(root, 'levels'), () => startModule('core')),
    texts(),
    manifests(),
    publishPages(pages, process.env.CHAINFALL_SITE_URL),
    licenses(root),
    uplotInAnyLocale(),
    gameKit(),
    offlineCache(),
  ],
  define: { PLAYER_BYTES: statSync(join(root, 'build/wasm/player.wasm')).size },
  worker: {
    format: 'es',
    // A worker has no page. Of `#game` it gets only the modules that it calls, and never the campaign.
    rolldownOptions: { treeshake: { moduleSideEffects: false }, external: /^virtual:/ },
  },
  build: {
    // The oldest browsers of docs/browsers.md.
    target: ['chrome111', 'safari16.4', 'ios16.4', 'firefox121'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: Object.keys(pages).map((page) => join(root, page)),
    },
  },
});
