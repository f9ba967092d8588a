import type { Plugin } from 'vite';

/** Publishes each page under its public name. Both stay at their depth, so relative addresses hold. */
export function renamePages(publicNames: Record<string, string>): Plugin {
  return {
    name: 'chainfall-rename-pages',
    enforce: 'post',
    generateBundle(_options, bundle): void {
      for (const [name, fileName] of Object.entries(publicNames)) {
        const page = bundle[name];
        if (page?.type !== 'asset') continue;
        delete bundle[name];
        this.emitFile({ type: 'asset', fileName, source: page.source });
      }
    },
  };
}
