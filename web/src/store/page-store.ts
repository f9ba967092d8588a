import { openStore } from './store.ts';

/** The name that the page gives its store. Chainfall itself has none, so it has one store on an origin. */
export const storeName = (): string | undefined =>
  document.querySelector<HTMLMetaElement>('meta[name="chainfall-storage"]')?.content || undefined;

export const openPageStore = (): Promise<void> => openStore(storeName() ? `chainfall#${storeName()}` : 'chainfall');
