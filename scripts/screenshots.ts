// Takes the pictures for the manifest and the README from the built app.
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { Game } from '../src/index.ts';
import { load2048Coach } from '../src/modules/coach.ts';
import { launchOptions, PHONE } from './browser/chromium.ts';
import { serveSite } from './browser/site.ts';

const SEED = 'picture';
/** The pictured player follows the coach for this long, and then takes its last choice now and then. */
const CAREFUL_MOVES = 700;
const SLIP_EVERY = 7;

const coach = await load2048Coach();
const game = new Game(undefined, { seed: SEED });
const keys: string[] = [];
game.start();
while (game.canMove()) {
  const slips = keys.length > CAREFUL_MOVES && keys.length % SLIP_EVERY === 0;
  const { direction = 'up' } = coach.rank(game.getState()).at(slips ? -1 : 0) ?? {};
  game.move(direction);
  keys.push(`Arrow${direction.replace(/./, (first) => first.toUpperCase())}`);
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function open(screen: BrowserContextOptions, address: string): Promise<Page> {
  const page = await browser.newPage({ ...screen, reducedMotion: 'reduce', locale: 'en-US' });
  await page.goto(site.url + address);
  await page.waitForSelector('[data-drawn="true"]');
  return page;
}

async function picture(page: Page, name: string): Promise<void> {
  // No focus ring, and a frame for the canvas.
  await page.evaluate('document.activeElement.blur(), new Promise(requestAnimationFrame)');
  await page.screenshot({ path: `public/screenshots/${name}.png` });
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

async function playToTheEnd(screen: BrowserContextOptions): Promise<Page> {
  const page = await open(screen, `?seed=${SEED}`);
  await press(page, 'Start');
  for (const key of keys) await page.keyboard.press(key);
  await page.getByText('decided this game').waitFor();
  return page;
}

/** Goes to the first turning point whose reason marks some tiles. */
async function review(page: Page): Promise<number> {
  await press(page, 'Review');
  await page.waitForSelector('.move-mark.played');
  let skipped = 0;
  for (; skipped < 5 && (await page.locator('.tile-mark').count()) === 0; skipped++)
    await press(page, 'Next turning point');
  return skipped;
}

const phone = await playToTheEnd(PHONE);
await picture(phone, 'ending');
const skipped = await review(phone);
await picture(phone, 'review');
await press(phone, 'Practise my mistakes');
for (let skip = 0; skip < skipped; skip++) await press(phone, 'Next');
await picture(phone, 'practice');

const wide = await playToTheEnd({ viewport: { width: 1440, height: 900 } });
await review(wide);
await picture(wide, 'wide');

const fifteen = await open({ ...PHONE, colorScheme: 'dark' }, '?board=1,2,7,3/5,6,0,4/13,9,11,8/10,14,15,12');
await press(fifteen, 'Hint');
await press(fifteen, 'Dismiss');
await picture(fifteen, 'fifteen');

await browser.close();
await site.stop();
