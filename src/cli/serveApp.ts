import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { faultOf } from './systemFault.ts';

/** A listening server for the static app in a folder. */
export async function serveApp(folder: string, port: number, host: string): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`the app is not built in ${folder}; run npm run build`);
  }
  // Files are looked up and revalidated at each request, so a new build shows without a restart.
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The app asks for no ranges, and sirv throws on one that runs backwards.
    request.headers.range = undefined;
    sendFile(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw faultOf(`cannot serve on ${host}, port ${port}`, error);
  }
  return server;
}
