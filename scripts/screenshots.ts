// Takes the pictures for the manifest and the README from the built app.
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { formatLink } from '../src/formats/link.ts';
import { Game } from '../src/index.ts';
import { load2048Coach } from '../src/modules/coach.ts';
import { launchOptions, PHONE } from './browser/chromium.ts';
import { serveSite } from './browser/site.ts';

const SEED = 'picture';
const MOVES = 1040;
/** The pictured player follows the coach, but takes its last choice this often. */
const SLIP_EVERY = 130;

const coach = await load2048Coach();
const game = new Game(undefined, { seed: SEED });
game.start();
for (let move = 1; move <= MOVES && game.canMove(); move++) {
  const chosen = coach.rank(game.getState()).at(move % SLIP_EVERY === 0 ? -1 : 0);
  if (chosen) game.move(chosen.direction);
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function picture(
  name: string,
  screen: BrowserContextOptions,
  pose: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({ ...screen, reducedMotion: 'reduce' });
  await pose(page);
  await page.waitForSelector('[data-drawn="true"]');
  await page.mouse.click(2, 2);
  await page.screenshot({ path: `public/screenshots/${name}.png` });
  await page.close();
}

await picture('2048', PHONE, async (page) => {
  await page.goto(`${site.url}?seed=${SEED}`);
  await page.click('.button.start');
  for (const { command } of game.getRecord().turns.slice(1)) {
    await page.keyboard.press(`Arrow${command.replace(/./, (first) => first.toUpperCase())}`);
  }
});

await picture('fifteen', { ...PHONE, colorScheme: 'dark' }, async (page) => {
  await page.goto(`${site.url}?board=1,2,3,4/5,6,11,7/13,9,15,8/10,14,12,0`);
  await page.waitForSelector('.field');
  for (const key of ['ArrowRight', 'ArrowDown', '?']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Dismiss' }).click();
});

await picture('review', { viewport: { width: 1440, height: 900 } }, async (page) => {
  await page.goto(site.url + formatLink(game.session));
  await page.getByRole('button', { name: 'Review' }).click();
  await page.waitForSelector('.accuracy');
  await page.waitForSelector('.review-progress', { state: 'detached' });
  await page.locator('.turning-points button').first().dispatchEvent('click');
});

await browser.close();
await site.stop();
