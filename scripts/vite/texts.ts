import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { writeTextModules } from '../lib/texts/modules.ts';

/** Compiles the catalogs, and adds to the site each language's file of every area that the pages import. */
export function texts(): Plugin {
  let areas: ReturnType<typeof writeTextModules>;
  return {
    name: 'chainfall-texts',
    buildStart(): void {
      areas = writeTextModules();
    },
    generateBundle(): void {
      for (const id of [...this.getModuleIds()].filter((each) => each.includes('/build/texts/'))) {
        for (const [name, source] of Object.entries(areas.get(basename(id, '.ts')) ?? {})) {
          this.emitFile({ type: 'asset', fileName: `assets/${name}`, source });
        }
      }
    },
  };
}
