import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { serveApp } from '../../src/cli/serveApp.ts';

const folder = mkdtempSync(join(tmpdir(), 'tileslide-'));
const app = join(folder, 'app');
mkdirSync(app);
writeFileSync(join(app, 'index.html'), '<title>Tileslide</title>');
writeFileSync(join(app, 'sw.js'), '// worker');
writeFileSync(join(folder, 'outside.txt'), 'not part of the app');
const server = await serveApp(app, 0, '127.0.0.1');
const { port } = server.address();
const get = (path, headers = {}) => fetch(`http://127.0.0.1:${port}${path}`, { headers });

afterAll(() => {
  server.closeAllConnections();
  server.close();
  rmSync(folder, { recursive: true });
});

it('serves the page, and a service worker that is always revalidated', async () => {
  expect(await (await get('/?seed=a')).text()).toBe('<title>Tileslide</title>');
  const { headers } = await get('/sw.js');
  expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
    'text/javascript',
    'no-cache',
  ]);
});

it.each(['/missing.js', '/..%2foutside.txt', '/%00', '/%'])('has nothing at %s', async (path) => {
  expect((await get(path)).status).toBe(404);
});

it('answers a backward range with the whole file', async () => {
  expect(await (await get('/sw.js', { range: 'bytes=5-2' })).text()).toBe('// worker');
});

it('says when the port is in use, or the app is not built', async () => {
  await expect(serveApp(app, port, '127.0.0.1')).rejects.toThrow(`port ${port}: the port is in use`);
  await expect(serveApp(folder, 0, '127.0.0.1')).rejects.toThrow('run npm run build');
});
