/** Serves dist/ for scripts/play and the browser tests. Arguments: `loopback` or `lan`, then a port or nothing. */
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces, release } from 'node:os';
import { preview } from 'vite';
import { greeting } from './greeting.ts';
import { windowsInFront } from './wsl.ts';

/** Not Vite's own port: the offline cache would go on answering there in place of a developer's other sites. */
const USUAL_PORT = 4816;

const [reach, chosenPort] = process.argv.slice(2);
const wantedPort = chosenPort ? Number(chosenPort) : USUAL_PORT;
const lan = reach === 'lan';

try {
  const { httpServer } = await preview({
    configFile: false,
    appType: 'mpa',
    logLevel: 'silent',
    plugins: [
      {
        name: 'chainfall-editor-folder',
        configurePreviewServer({ middlewares }): void {
          middlewares.use((request, response, next) =>
            request.url === '/editor' ? response.writeHead(302, { Location: 'editor/' }).end() : next(),
          );
        },
      },
      {
        name: 'chainfall-less-work',
        configurePreviewServer({ middlewares }): void {
          middlewares.use((request, response, next) => {
            // Within one machine, compressing takes longer than sending.
            if (!lan) delete request.headers['accept-encoding'];
            // Their names change with their contents.
            if (request.url?.startsWith('/assets/') && existsSync(`dist${request.url}`))
              response.setHeader('Cache-Control', 'max-age=3600');
            next();
          });
        },
      },
    ],
    preview: { host: lan ? '0.0.0.0' : '127.0.0.1', port: wantedPort, strictPort: Boolean(chosenPort) },
  });
  const { port } = httpServer.address() as AddressInfo;
  const found = lan ? { networks: networkInterfaces(), windows: windowsInFront(release()) } : undefined;
  console.log(greeting(port, wantedPort, found));
} catch (error) {
  console.error(`error: cannot serve the game: ${(error as Error).message}. Choose another port with --port.`);
  process.exit(1);
}
