import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { type Driver, type Point, requireProgram, until } from './driver.ts';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser on a virtual screen, driven by plain WebDriver. */
export async function launchWebKit(): Promise<Driver> {
  const webDriver = requireProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const xvfb = requireProgram(['xvfb-run'], 'xvfb and xauth');
  const port = await freePort();
  // In a group of its own, so that the screen and the browser end with it.
  const { pid } = spawn(xvfb, ['--auto-servernum', webDriver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = (): boolean => process.kill(-(pid as number));

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await until(
      'WebKitWebDriver',
      true,
      async () => (await send<{ ready: boolean }>('GET', '/status')).ready,
    );
    type Opened = { sessionId: string; capabilities: { browserVersion: string } };
    const { sessionId, capabilities } = await send<Opened>('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    const moveTo = ({ x, y }: Point): object => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      drag(from, to) {
        const actions = [
          moveTo(from),
          { type: 'pointerDown', button: 0 },
          moveTo(to),
          { type: 'pointerUp', button: 0 },
        ];
        return send('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
