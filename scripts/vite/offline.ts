import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Builds sw.js from web/src/sw.ts, with a list of every file of the site. */
export function offlineCache(): Plugin[] {
  let site = '';
  const integrityOf = (url: string): string =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(site, url)))
      .digest('base64')}`;
  return [
    {
      name: 'chainfall-find-site',
      configResolved({ root, build }): void {
        site = resolve(root, build.outDir);
      },
    },
    ...VitePWA({
      strategies: 'injectManifest',
      srcDir: 'web/src',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        // Only chat programs ask for it.
        globIgnores: ['preview.jpg'],
        buildPlugins: { vite: [{ name: 'chainfall-quiet', config: () => ({ logLevel: 'warn' }) }] },
        // With checksums, a host's error page or a half-uploaded file cannot be stored in a file's place.
        manifestTransforms: [
          (files) => ({
            manifest: files.map((file) =>
              /^assets\/(?!texts\.)/.test(file.url) ? { ...file, integrity: integrityOf(file.url) } : file,
            ),
          }),
        ],
      },
    }),
  ];
}
