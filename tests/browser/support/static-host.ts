import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

/** As bare as the worst host: it does not even know WebAssembly's type. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A static file server on a free loopback port, which a test can watch, spoil, point at another build and stop. */
export class StaticHost {
  /** Paths within the site, in the order that they were asked for. */
  readonly asked: string[] = [];
  /** What was asked for and is not there. */
  readonly missed: string[] = [];
  /** Answers in a file's place. One that never ends the response leaves the request hanging. */
  readonly overrides = new Map<RegExp, (response: ServerResponse, path: string) => void>();
  url = '';
  private readonly server = createServer((request, response) => this.answer(request, response));

  constructor(
    public folder: string,
    private readonly mount = '/',
  ) {}

  async start() {
    await new Promise<void>((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.mount}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    return new Promise((resolve) => this.server.close(resolve));
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(request.url ?? '', this.url);
    const path = pathname.replace(/\/$/, '/index.html').slice(this.mount.length);
    const isInside = pathname.startsWith(this.mount);
    if (isInside) this.asked.push(path);
    // With the browser's own cache out of the way, only the service worker can answer offline.
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    for (const [pattern, override] of this.overrides) if (pattern.test(path)) return override(response, path);
    const file = isInside && (await readFile(join(this.folder, path)).catch(() => undefined));
    if (file) return response.end(file);
    this.missed.push(pathname);
    response.writeHead(404).end();
  }
}
