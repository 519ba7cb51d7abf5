// Takes the pictures for the manifest and the README from the built app.
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { Game } from '../src/index.ts';
import { load2048Coach } from '../src/modules/coach.ts';
import { launchOptions, PHONE } from './browser/chromium.ts';
import { serveSite } from './browser/site.ts';

const SEED = 'photo';
const HOME = { side: 'down', end: 'left' } as const;
/** The pictured player follows the coach, but takes its second choice now and then, and so has a habit to learn. */
const SLIP_EVERY = 6;
/** The hint is pictured at the first large merge from here on. */
const HINTED_FROM = 850;
const LARGE_MERGE = 32;
const REVIEWED = '.ending:has(dd:has-text("%"))';
const DARK_PHONE = { ...PHONE, colorScheme: 'dark' } as const;

const coach = await load2048Coach();
const game = new Game(undefined, { seed: SEED });
const keys: string[] = [];
let hinted = 0;
game.start();
while (game.canMove()) {
  const moves = coach.rank(game.getState(), { method: 'corner', level: 'quick', home: HOME });
  const slip = keys.length % SLIP_EVERY === 0 && moves.filter(({ direction }) => direction !== 'up')[1];
  const { direction = 'up', aim } = slip || moves[0] || {};
  if (keys.length >= HINTED_FROM && aim?.kind === 'merge' && aim.tile >= LARGE_MERGE) hinted ||= keys.length;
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

/** Once `selector` is there. */
async function picture(page: Page, name: string, selector: string): Promise<void> {
  await page.waitForSelector(selector);
  // No focus ring, and a frame for the canvas.
  await page.evaluate('document.activeElement.blur(), new Promise(requestAnimationFrame)');
  await page.screenshot({ path: `public/screenshots/${name}.png` });
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

async function play(screen: BrowserContextOptions, moves?: number): Promise<Page> {
  const page = await open(screen, '?seed=earlier');
  // A lost game first, so that there is a best to beat.
  for (let tries = 0; !(await page.isVisible('.ending')); tries++)
    await page.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'][tries % 4] as string);
  await page.waitForSelector(REVIEWED);
  await page.goto(`${site.url}?seed=${SEED}`);
  await press(page, 'Start');
  for (const key of keys.slice(0, moves)) await page.keyboard.press(key);
  return page;
}

async function pictureTurningPoint(page: Page, name: string): Promise<void> {
  await press(page, 'Review');
  await page.waitForSelector('.turning-points');
  await page.waitForSelector('.review-progress', { state: 'detached' });
  await page.locator('.turning-points button').first().click();
  await picture(page, name, '.move-mark.played');
}

const playing = await play(PHONE, hinted);
await press(playing, 'Hint');
await picture(playing, 'hint', '.move-mark');

const ended = await play(PHONE);
await picture(ended, 'ending', `${REVIEWED}:has(.link-card)`);
await pictureTurningPoint(ended, 'review');
await pictureTurningPoint(await play({ viewport: { width: 1440, height: 900 } }), 'wide');

await picture(
  await open(DARK_PHONE, '?solve=0,0,0,2/0,2,8,8/4,16,32,4/512,256,64,16'),
  'solver',
  '.move-mark',
);

const fifteen = await open(DARK_PHONE, '?game=fifteen');
await press(fifteen, 'Menu');
await press(fifteen, 'Learn');
await fifteen.getByRole('button', { name: 'The last two rows' }).click();
await press(fifteen, 'Show the answer');
await picture(fifteen, 'fifteen', '.move-mark');

await browser.close();
await site.stop();
