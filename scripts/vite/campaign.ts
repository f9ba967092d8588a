import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export interface CampaignFile {
  id: string;
  episodeId: string;
  path: string;
}

const withoutNumber = (name: string): string => name.replace(/^\d+-/, '');

/** By their numbers; a name without one goes last. */
function inOrder(names: string[]): string[] {
  const numberOf = (name: string): number => Number(/^(\d+)-/.exec(name)?.[1] ?? Number.MAX_SAFE_INTEGER);
  return names.sort((a, b) => numberOf(a) - numberOf(b) || (a < b ? -1 : 1));
}

/** The files `<NN-episode>/<NN-id>.json` under `folder`, in playing order. */
export function campaignFiles(folder: string): CampaignFile[] {
  const episodes = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const files = inOrder(episodes.map((entry) => entry.name)).flatMap((episode) =>
    inOrder(readdirSync(join(folder, episode)).filter((name) => name.endsWith('.json'))).map((name) => ({
      id: withoutNumber(name.slice(0, -'.json'.length)),
      episodeId: withoutNumber(episode),
      path: join(folder, episode, name),
    })),
  );
  for (const file of files) {
    const first = files.find(({ id }) => id === file.id);
    if (first !== file) throw new Error(`${first?.path} and ${file.path} have the same id, "${file.id}". Rename one.`);
  }
  return files;
}

/** Serves the campaign as the module `virtual:campaign`. */
export function campaign(folder: string): Plugin {
  const id = 'virtual:campaign';
  return {
    name: 'chainfall-campaign',
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(source): string | undefined {
      if (source !== `\0${id}`) return undefined;
      const files = campaignFiles(folder).map(({ path, ...file }) => ({
        ...file,
        text: JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))),
      }));
      return `export default ${JSON.stringify(files)};`;
    },
  };
}
