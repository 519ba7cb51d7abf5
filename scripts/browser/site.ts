import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const BUILT_APP = fileURLToPath(new URL('../../dist/app', import.meta.url));
const SUB_PATH = '/games/tileslide/';
const CACHED = { 'cache-control': 'max-age=600' };

const TEXT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

const zipped = new Map<string, Buffer>();

/** Kept by content, since a test may publish other files under the same names. */
function gzipOnce(body: Buffer): Buffer {
  const key = createHash('sha1').update(body).digest('hex');
  const known = zipped.get(key) ?? gzipSync(body);
  zipped.set(key, known);
  return known;
}

export interface Site {
  readonly url: string;
  /** The files asked for so far. */
  readonly requests: readonly string[];
  /** Until it is called with `false`, answers all but sw.js with a sign-in page and status 200. */
  demandSignIn(isDemanded: boolean): void;
  stop(): Promise<void>;
}

/** Serves a folder as GitHub Pages does: under a sub-path, with gzip, cached for ten minutes. */
export async function serveSite(folder: string = BUILT_APP): Promise<Site> {
  const requests: string[] = [];
  let demandsSignIn = false;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    requests.push(file);
    if (demandsSignIn && file !== 'sw.js') {
      return void response.writeHead(200, { ...CACHED, 'content-type': 'text/html' }).end('<h1>Sign in</h1>');
    }
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, file)).catch(() => null));
    if (!body) return void response.writeHead(404).end();
    const type = TEXT_TYPES[extname(file)];
    const text = type && { 'content-type': type, 'content-encoding': 'gzip' };
    response.writeHead(200, { ...CACHED, ...text }).end(type ? gzipOnce(body) : body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests,
    demandSignIn(isDemanded) {
      demandsSignIn = isDemanded;
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
