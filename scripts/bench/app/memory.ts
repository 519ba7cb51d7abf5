import type { Browser } from '@playwright/test';
import { KEYS, metric, newPhone, newTab, settle, type Tab } from './phone.ts';

const MOVES = 20_000;
const CHANGES = 50;
const IDLE_MS = 3000;
const KINDS = ['2048 5×5', 'Fifteen 4×4', '2048 3×3', 'Fifteen 8×8', '2048 8×8'];
const THEMES = ['Dark', 'High contrast', 'System', 'Dark', 'Light'];

/** Moves on 8×8, then changes of game, size and theme that end where they began. */
async function exercise({ page }: Tab, moves: number, changes: number): Promise<void> {
  await page.evaluate(
    async ([keys, count]) => {
      for (let move = 0; move < count; move++) {
        dispatchEvent(new KeyboardEvent('keydown', { key: keys[move % keys.length] }));
        if (move % 50 === 0) await new Promise(requestAnimationFrame);
      }
    },
    [KEYS, moves] as const,
  );
  for (let change = 0; change < changes; change++) {
    await page.click('.size-button');
    await page.click(`.sizes button:has-text("${KINDS[change % KINDS.length]}")`);
    await page.waitForSelector('dialog', { state: 'detached' });
    if (await page.isVisible('.message-start')) await page.click('.button.start');
    await page.click('.menu-button');
    await page.click('.menu-entry:has-text("Settings")');
    await page.click(`.segmented :text("${THEMES[change % THEMES.length]}")`);
    await page.keyboard.press('Escape');
  }
}

async function footprint(tab: Tab): Promise<{ heapKb: number; canvases: number }> {
  const { devtools } = tab;
  await tab.page.waitForTimeout(1000);
  await devtools.send('HeapProfiler.collectGarbage');
  const heapKb = Math.round((await metric(tab, 'JSHeapUsedSize')) / 1000);
  // Each texture is a canvas.
  const prototype = await devtools.send('Runtime.evaluate', { expression: 'HTMLCanvasElement.prototype' });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId as string,
    objectGroup: 'count',
  });
  const canvases = Number(objects.description?.match(/\d+/)?.[0]);
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'count' });
  return { heapKb, canvases };
}

/** Growth over long play, and wakings at rest. */
export async function benchMemory(url: string): Promise<void> {
  const phone = await newPhone();
  const tab = await newTab(phone, { isThrottled: false });
  await tab.page.goto(`${url}?size=8&seed=memory`);
  await tab.page.click('.button.start');
  await settle(tab.page);
  // A first pass, so that compiled code is not taken for growth.
  await exercise(tab, MOVES / 4, CHANGES / 2);
  const before = await footprint(tab);
  await exercise(tab, MOVES, CHANGES);
  const after = await footprint(tab);
  const bytesAMove = (1000 * (after.heapKb - before.heapKb)) / MOVES;
  console.log(
    `heap over ${MOVES} moves and ${CHANGES} changes: ${before.heapKb} kB to ${after.heapKb} kB, ${bytesAMove.toFixed(0)} bytes a move`,
  );
  console.log(`canvases, textures included: ${before.canvases} to ${after.canvases}`);

  const browser = phone.browser() as Browser;
  await browser.startTracing(tab.page, { categories: ['devtools.timeline'] });
  await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  const wakings = String(await browser.stopTracing()).match(/"(FireAnimationFrame|TimerFire|Paint)"/g) ?? [];
  console.log(`frames and timers in ${IDLE_MS / 1000} s at rest: ${wakings.length}`);
  await phone.close();
}
