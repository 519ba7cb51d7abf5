import { type BrowserContext, type CDPSession, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../browser/chromium.ts';

// Lighthouse's mobile profile.
const SCREEN = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  hasTouch: true,
  isMobile: true,
};
const CPU_SLOWDOWN = 4;
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** For the browser to finish opening a tab. */
const QUIET_MS = 500;

export const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const KEY_CODES = [37, 40, 39, 38];

/** Each start begins with the next key, since one key alone would soon move nothing. */
const startsOf = new Map<string, number>();

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

/** Milliseconds from navigation to the end of a frame. The original draws a move a frame after it takes the key. */
export interface Start {
  /** The first frame that holds tiles and takes a key. */
  readonly taken: number;
  /** The first frame that holds the tiles after a move. */
  readonly drawn: number;
}

/** A browser with a new profile on disk. A private window would keep storage in memory, and no compiled code. */
export async function newPhone(): Promise<BrowserContext> {
  const phone = await chromium.launchPersistentContext('', { ...launchOptions(), ...SCREEN });
  // The TypeScript runner wraps named functions in this helper, also those that are sent to the page.
  await phone.addInitScript('globalThis.__name = (named) => named');
  return phone;
}

export async function newTab(phone: BrowserContext, { isThrottled = true } = {}): Promise<Tab> {
  const page = await phone.newPage();
  const devtools = await phone.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  if (isThrottled) {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  }
  await page.waitForTimeout(QUIET_MS);
  return { page, devtools };
}

export async function metric({ devtools }: Tab, name: string): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find((entry) => entry.name === name)?.value ?? Number.NaN;
}

/** Milliseconds of main-thread work while `action` runs. */
export async function workDuring(tab: Tab, action: () => Promise<unknown>): Promise<number> {
  const before = await metric(tab, 'TaskDuration');
  await action();
  return 1000 * ((await metric(tab, 'TaskDuration')) - before);
}

/** Waits for the page to load, and in Tileslide for the canvas and the service worker. */
export async function settle(page: Page): Promise<void> {
  await page.waitForLoadState();
  if ((await page.title()) !== 'Tileslide') return;
  await page.waitForSelector('.board[data-drawn="true"]');
  await page.evaluate(() => navigator.serviceWorker.ready);
}

/**
 * Runs in the page, once a frame. It presses Start if it must, then sends keys by turns until the tiles
 * change, and reports both moments of the start.
 */
function moveAtOnce(strokes: readonly KeyboardEventInit[]): void {
  const tiles = (): string =>
    [...document.querySelectorAll('.tile, [class*="field-cell--"]')]
      .map((tile) => `${tile.className} ${tile.ariaLabel}`)
      .join();
  const endOfFrame = (): Promise<number> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  let before = '';
  let sent = 0;
  let taken: Promise<number> | undefined;
  const hasMoved = (): boolean => before !== '' && tiles() !== before;
  const look = async (): Promise<void> => {
    if (!tiles()) document.querySelector<HTMLElement>('.button.start')?.click();
    before ||= tiles();
    if (before && !hasMoved()) {
      const key = new KeyboardEvent('keydown', strokes[sent++ % strokes.length]);
      if (!document.body.dispatchEvent(key)) taken ??= endOfFrame();
    }
    if (!hasMoved()) return void requestAnimationFrame(look);
    const drawn = await endOfFrame();
    console.info('ready', JSON.stringify({ taken: await taken, drawn }));
  };
  requestAnimationFrame(look);
}

export async function timeToMove({ page }: Tab, url: string): Promise<Start> {
  const starts = startsOf.get(url) ?? 0;
  startsOf.set(url, starts + 1);
  const strokes = KEYS.map((_, offset) => {
    const index = (starts + offset) % KEYS.length;
    const code = KEY_CODES[index];
    return { key: KEYS[index], keyCode: code, which: code, bubbles: true, cancelable: true };
  });
  await page.addInitScript(moveAtOnce, strokes);
  const ready = page.waitForEvent('console', (message) => message.text().startsWith('ready'));
  await page.goto(url, { waitUntil: 'commit' });
  return JSON.parse((await ready).text().slice('ready'.length));
}

function pressKeyOf({ page }: Tab, move: number): Promise<void> {
  return page.keyboard.press(KEYS[move % KEYS.length] as string);
}

async function pressKeys(tab: Tab, moves: number, pauseMs: number): Promise<void> {
  for (let move = 0; move < moves; move++) {
    await pressKeyOf(tab, move);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

/** Main-thread work for each of `moves` keys. The usual pause lets their animations end. */
export async function workPerMove(tab: Tab, moves: number, pauseMs = 400): Promise<number> {
  return (await workDuring(tab, () => pressKeys(tab, moves, pauseMs))) / moves;
}

/** Runs in the page. For each key that makes a move, it reports the time to the end of the next frame. */
function watchFrames(): void {
  // The original sets out its tiles anew for a move, and Tileslide changes cells of its table.
  const board = document.querySelector('.tile-container, .field') as Element;
  let hasMoved = false;
  new MutationObserver(() => (hasMoved = true)).observe(board, { childList: true, subtree: true });
  addEventListener('keydown', ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      if (hasMoved) console.info('frame', performance.now() - timeStamp);
      hasMoved = false;
    };
    requestAnimationFrame(() => port2.postMessage(null));
  });
}

/** Milliseconds from the time stamp of each key that makes a move to the end of its first frame. */
export async function timesToFrame(tab: Tab, moves: number, pauseMs: number): Promise<number[]> {
  const times: number[] = [];
  tab.page.on('console', (message) => {
    const [word, ms] = message.text().split(' ');
    if (word === 'frame') times.push(Number(ms));
  });
  await tab.page.evaluate(watchFrames);
  await pressKeys(tab, moves, pauseMs);
  return times;
}

/** Leaves a game in progress for later starts to resume. */
export async function saveGame(phone: BrowserContext, url: string, moves: number): Promise<void> {
  const tab = await newTab(phone, { isThrottled: false });
  await timeToMove(tab, url);
  for (let move = 0; move < moves; move++) await pressKeyOf(tab, move);
  await settle(tab.page);
  await tab.page.close();
}

/** Opens a page in a new tab, times it, lets it finish loading, and closes it. */
export async function startOnce(
  phone: BrowserContext,
  url: string,
  { isWorkerAsleep = false } = {},
): Promise<Start> {
  const tab = await newTab(phone);
  if (isWorkerAsleep) {
    await tab.devtools.send('ServiceWorker.enable');
    await tab.devtools.send('ServiceWorker.stopAllWorkers');
  }
  const start = await timeToMove(tab, url);
  await settle(tab.page);
  await tab.page.close();
  return start;
}
