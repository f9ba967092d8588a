import { isLanguage, type Language } from '../../locales/languages.ts';
import { settings } from '../store/settings.ts';

/** A level's or a pack's name: one text, or one for each language. */
export type Name = string | Record<string, string>;

/** Empty on the editor's page, which has every language from the start. */
const downloaded: Language[] = [];

export function markDownloaded(code: Language): void {
  downloaded.unshift(code);
}

/** The language that is showing: the chosen one, unless its texts are still on their way. */
export function language(): Language {
  const chosen = chosenLanguage();
  return downloaded.includes(chosen) ? chosen : (downloaded[0] ?? chosen);
}

export function chosenLanguage(): Language {
  return (
    settings().language ?? navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage) ?? 'en'
  );
}

/** Takes one file of every folder in web/locales/, by path, and gives the present language's, over `shared`. */
export function translated<Texts, Shared = unknown>(
  files: Record<string, Texts>,
  shared?: () => Shared,
): () => Texts & Shared {
  const merged = new Map<Language, Texts & Shared>();
  return () => {
    const chosen = language();
    const own = (): Texts | undefined => Object.entries(files).find(([path]) => path.split('/').at(-2) === chosen)?.[1];
    const texts = merged.get(chosen) ?? ({ ...shared?.(), ...own() } as Texts & Shared);
    merged.set(chosen, texts);
    return texts;
  };
}

export function nameText(name: Name | undefined): string {
  if (typeof name !== 'object') return name ?? '';
  return name[language()] || name.en || Object.values(name).find((text) => text !== '') || '';
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language());
}
