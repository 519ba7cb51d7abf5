import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { type Command, UsageError, wholeNumber } from '../command.ts';
import { print } from '../terminal.ts';

const USUAL_PORT = 2048;
const LOOPBACK = '127.0.0.1';
/** The same folder from `src/` and from `dist/`. */
const APP = new URL('../../../dist/app/', import.meta.url);

export const serve: Command = {
  about: 'serve the built app and print its address',
  options: {
    port: { value: 'N', about: `the port; 0 takes any that is free (default ${USUAL_PORT})` },
    host: { value: 'H', about: `the address to listen on (default ${LOOPBACK}, this computer alone)` },
  },
  async run(call, terminal) {
    const port = wholeNumber(call, 'port', 0, 65535) ?? USUAL_PORT;
    const { host = LOOPBACK } = call.values;
    // Node takes an empty host to mean every interface.
    if (host === '') throw new UsageError('--host needs a value');
    const { serveApp } = await import('../serveApp.ts');
    const server = await serveApp(fileURLToPath(APP), port, host);
    const name = host.includes(':') ? `[${host}]` : host;
    print(
      terminal,
      `Tileslide is at http://${name}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`,
    );
  },
};
