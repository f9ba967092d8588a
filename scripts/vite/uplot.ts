import type { Plugin } from 'vite';

/**
 * As it loads, uPlot hands `navigator.language` to Intl. On Linux that can be "C" or "en-US@posix", which Intl refuses,
 * and the editor would stay blank. This gives it the browser's default locale instead.
 */
export function uplotInAnyLocale(): Plugin {
  return {
    name: 'chainfall-uplot-locale',
    transform: {
      filter: { id: /uPlot\.esm\.js$/ },
      handler: (code) => code.replace('nav.language', 'undefined'),
    },
  };
}
