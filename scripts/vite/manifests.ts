import type { Plugin } from 'vite';
import { readCatalogs, translationOf } from '../lib/texts/catalogs.ts';

const NIGHT = '#241a5e';

const manifestIn = (lang: string, text: (key: string) => string): object => ({
  name: 'Chainfall',
  short_name: 'Chainfall',
  description: text('description'),
  lang,
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: NIGHT,
  theme_color: NIGHT,
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: '2048', url: './#game=2048' },
    { name: text('editor'), url: 'editor/' },
  ],
});

/** One for each language. They have no checksum in their names, since an installed app remembers its own. */
export function manifests(): Plugin {
  return {
    name: 'chainfall-manifests',
    generateBundle(): void {
      const catalogs = readCatalogs();
      for (const catalog of catalogs) {
        const text = (key: string): string => {
          const english = catalogs[0].entries.get(`manifest.${key}`)?.english ?? '';
          return translationOf(catalog, `manifest.${key}`, english) ?? english;
        };
        this.emitFile({
          type: 'asset',
          fileName: catalog === catalogs[0] ? 'manifest.webmanifest' : `manifest.${catalog.tag}.webmanifest`,
          source: JSON.stringify(manifestIn(catalog.tag, text)),
        });
      }
    },
  };
}
