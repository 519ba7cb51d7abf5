import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const UNWANTED_FEATURES = [
  // The address bar's pop-ups cost a second of processor time for every window.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI',
  // This flag replaces Playwright's own, so what keeps the browser off the network is named again.
  'AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'PaintHolding',
];
const QUIET_FLAGS = [
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** By `CHROME_PATH`, on `PATH`, or where Playwright installs its own. */
export function findChromium(): string | undefined {
  const given = process.env.CHROME_PATH;
  if (given && !isProgram(given)) throw new Error(`CHROME_PATH names ${given}, which is not a program`);
  return given || (findProgram(NAMES) ?? [chromium.executablePath()].find(isProgram));
}

/** Headless WebGL is software and slow, so Canvas2D is the default. */
export function launchOptions(renderer: 'canvas' | 'webgl' = 'canvas'): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('found no Chromium: set CHROME_PATH, or run `npm test`, which installs one');
  const flags =
    renderer === 'canvas' ? ['--disable-3d-apis', '--disable-gpu'] : ['--enable-unsafe-swiftshader'];
  // Playwright would lift the limit on calls to the history, which players' browsers have.
  const ignoreDefaultArgs = ['--disable-ipc-flooding-protection'];
  return { executablePath, args: [...QUIET_FLAGS, ...flags], ignoreDefaultArgs };
}

/**
 * For tests that need no more than a page: Chromium's headless shell where it is on `PATH`, since it builds no window
 * around each one. `CHROME_PATH` still comes first.
 */
export function lightLaunchOptions(): LaunchOptions {
  const shell = !process.env.CHROME_PATH && findProgram(['chromium-headless-shell']);
  return { ...launchOptions(), ...(shell && { executablePath: shell }) };
}

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
