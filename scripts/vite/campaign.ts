import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';
import type { Engine } from '../../web/src/engine/engine.ts';
import { validateLevel } from '../../web/src/engine/formats.ts';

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
  const episodes = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !['daily', 'riddles'].includes(entry.name),
  );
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

/** Each level's canonical JSON, on one line. Throws with every error of every level, as the validator words them. */
export function readCampaign(engine: Engine, folder: string): { id: string; episodeId: string; text: string }[] {
  const errors: string[] = [];
  const levels = campaignFiles(folder).map(({ path, ...file }) => {
    const { level, problems } = validateLevel(engine, readFileSync(path));
    for (const problem of problems.filter(({ severity }) => severity === 'error')) {
      errors.push(`${relative('.', path)}: ${problem.path}: ${problem.message}`);
    }
    return { ...file, text: JSON.stringify(JSON.parse(level ?? 'null')) };
  });
  if (errors.length > 0) throw new Error(`The campaign has errors:\n${errors.join('\n')}`);
  if (levels.length === 0) throw new Error(`The campaign has no levels. Put them in ${folder}/01-episode/01-id.json.`);
  return levels;
}

const MODULE = 'virtual:campaign';

/** Serves the campaign as the modules that web/src/virtual.d.ts describes, and a file of levels for each episode. */
export function campaign(folder: string, startCore: () => Promise<Engine>): Plugin {
  let levels: ReturnType<typeof readCampaign> = [];
  return {
    name: 'chainfall-campaign',
    async buildStart(): Promise<void> {
      levels = readCampaign(await startCore(), folder);
    },
    resolveId: (source) => (source.startsWith(MODULE) ? `\0${source}` : undefined),
    load(source): string | undefined {
      if (source === `\0${MODULE}/texts`) return `export default ${JSON.stringify(levels.map(({ text }) => text))};`;
      if (source === `\0${MODULE}/marks`) {
        const foes = levels.map(({ id, text }) => [id, JSON.parse(text).foe?.throws]);
        const peaks = readFileSync(join(folder, 'peaks.json'), 'utf8');
        return `export const foes = ${JSON.stringify(Object.fromEntries(foes))}; export const peaks = ${peaks};`;
      }
      if (source !== `\0${MODULE}`) return undefined;
      const episodes = [...new Set(levels.map(({ episodeId }) => episodeId))].map((id) => {
        const own = levels.filter(({ episodeId }) => episodeId === id);
        // A file and not a module, since browsers do not fetch a module again once that has failed.
        const source = JSON.stringify(own.map(({ text }) => text));
        const file = this.emitFile({ type: 'asset', name: `${id}.json`, source });
        const ids = JSON.stringify(own.map((level) => level.id));
        return `{ id: ${JSON.stringify(id)}, levelIds: ${ids}, url: import.meta.ROLLUP_FILE_URL_${file} }`;
      });
      return `export const episodes = [${episodes}]; export const firstLevel = ${JSON.stringify(levels[0]?.text)};`;
    },
  };
}
