import { statSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { startModule } from './scripts/lib/modules.ts';
import { campaign } from './scripts/vite/campaign.ts';
import { licenses } from './scripts/vite/licenses.ts';
import { offlineCache } from './scripts/vite/offline.ts';
import { renamePages } from './scripts/vite/pages.ts';
import { uplotInAnyLocale } from './scripts/vite/uplot.ts';

const root = import.meta.dirname;
const pages = { 'shell.html': 'index.html', 'editor-web/index.html': 'editor/index.html' };

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  // The manifest and its icons keep their names: an installed app remembers them.
  publicDir: 'web/assets/app',
  cacheDir: 'build/vite',
  resolve: { alias: { '#wasm': join(root, 'build/wasm') } },
  plugins: [
    campaign(join(root, 'levels'), () => startModule('core')),
    renamePages(pages),
    licenses(root),
    uplotInAnyLocale(),
    offlineCache(),
  ],
  define: { PLAYER_BYTES: statSync(join(root, 'build/wasm/player.wasm')).size },
  worker: { format: 'es' },
  build: {
    target: ['es2022', 'safari16'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: Object.keys(pages).map((page) => join(root, page)),
    },
  },
});
