import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** What the site holds of other people's work, and the file with its terms. */
const CREDITS: Record<string, string> = {
  Chainfall: 'LICENSE',
  'SDL2, SDL2_mixer and SDL2_image': 'web/assets/licenses/sdl.txt',
  'stb_vorbis, in SDL2_mixer': 'web/assets/licenses/stb-vorbis.txt',
  'NanoSVG, in SDL2_image': 'web/assets/licenses/nanosvg.txt',
  "Emscripten's runtime": 'web/assets/licenses/emscripten.txt',
  'musl libc': 'web/assets/licenses/musl.txt',
  "LLVM's libc++, libc++abi and compiler-rt": 'web/assets/licenses/llvm.txt',
  'nlohmann/json': 'web/assets/licenses/nlohmann-json.txt',
  utfcpp: 'web/assets/licenses/utfcpp.txt',
  Comlink: 'node_modules/comlink/LICENSE',
  fflate: 'node_modules/fflate/LICENSE',
  idb: 'node_modules/idb/LICENSE',
  Preact: 'node_modules/preact/LICENSE',
  uPlot: 'node_modules/uplot/LICENSE',
  uqr: 'node_modules/uqr/LICENSE',
  Valibot: 'node_modules/valibot/LICENSE.md',
  Workbox: 'node_modules/workbox-core/LICENSE',
  "Nunito, the text's font and the tiles' digits": 'node_modules/@fontsource-variable/nunito/LICENSE',
  'FluidR3, the sound font that plays the music and effects': 'web/assets/scores/FluidR3-LICENSE.txt',
};

function packageOf(path: string): string | undefined {
  return /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(path)?.[1];
}

/** Writes licenses.txt, and stops the build if the pages use an npm package that it does not credit. */
export function licenses(root: string): Plugin {
  return {
    name: 'chainfall-licenses',
    generateBundle(_options, bundle): void {
      const credited = Object.values(CREDITS).map(packageOf);
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const stranger = modules.map(packageOf).find((name) => name && !credited.includes(name));
      if (stranger) this.error(`The site uses "${stranger}". Add its licence to scripts/vite/licenses.ts.`);
      const sections = Object.entries(CREDITS).map(
        ([name, file]) => `${name}\n${'='.repeat(name.length)}\n\n${readFileSync(join(root, file), 'utf8').trim()}\n`,
      );
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: sections.join('\n\n') });
    },
  };
}
