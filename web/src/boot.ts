export interface BootTexts {
  retry: string;
  loadFailed: string;
  openedFromDisk: string;
}

/**
 * The build writes this function into each page, so it must use nothing outside itself. It is all that runs when the
 * page's script does not arrive. A `data-retry` button reloads the address, fragment included. That script's failure, or a
 * `loadfailed` event, sets `data-screen="failed"` on the body and fills in `#loading-error`.
 */
export function boot(languages: Record<string, BootTexts>): void {
  const code = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0] ?? '').find((tag) => languages[tag]);
  const texts = languages[code ?? 'en'] as BootTexts;
  document.documentElement.lang = code ?? 'en';
  const fail = (): void => {
    document.body.dataset.screen = 'failed';
    document
      .getElementById('loading-error')
      ?.replaceChildren(location.protocol === 'file:' ? texts.openedFromDisk : texts.loadFailed);
  };
  const translate = (): void => document.querySelector('[data-retry]')?.replaceChildren(texts.retry);
  // Unlike DOMContentLoaded, this does not wait for the page's script.
  document.addEventListener('readystatechange', translate, { once: true });
  // Hosts and in-app browsers add scripts of their own, which the page's policy blocks.
  const own = 'script[type=module]:is([src^="./assets/"], [src^="../assets/"])';
  addEventListener('error', ({ target }) => (target as Element).matches?.(own) && fail(), true);
  addEventListener('loadfailed', fail);
  addEventListener('click', ({ target }) => (target as Element).closest?.('[data-retry]') && location.reload());
}
