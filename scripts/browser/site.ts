import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const BUILT_APP = fileURLToPath(new URL('../../dist/app', import.meta.url));
const SUB_PATH = '/games/tileslide/';

const TEXT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

export interface Site {
  readonly url: string;
  /** The files asked for so far. */
  readonly requests: readonly string[];
  stop(): Promise<void>;
}

/** Serves a folder as GitHub Pages does: under a sub-path, with gzip, cached for ten minutes. */
export async function serveSite(folder: string = BUILT_APP): Promise<Site> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    requests.push(file);
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, file)).catch(() => null));
    if (!body) return void response.writeHead(404).end();
    const type = TEXT_TYPES[extname(file)];
    const text = type && { 'content-type': type, 'content-encoding': 'gzip' };
    response.writeHead(200, { 'cache-control': 'max-age=600', ...text }).end(type ? gzipSync(body) : body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
