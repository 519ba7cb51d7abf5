// Takes the pictures for the manifest and the README from the built app.
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import type { Direction } from '../src/board/direction.ts';
import { Game } from '../src/index.ts';
import { load2048Coach } from '../src/modules/coach.ts';
import { launchOptions, PHONE } from './browser/chromium.ts';
import { serveSite } from './browser/site.ts';

const SEED = 'photo';
const EARLIER_SEED = 'earlier';
const HOME = { side: 'down', end: 'left' } as const;
/** The beginner has learnt to keep to one side, and makes the first of these that moves a tile. */
const HABIT: readonly Direction[] = ['down', 'left', 'right', 'up'];
const REVIEWED = '.ending:has(.link-card):not(:has-text("…"))';
const DARK_PHONE = { ...PHONE, colorScheme: 'dark' } as const;
/** The held swipe is pictured once the corner has this much to lose. */
const HELD_TILE = 128;

const coach = await load2048Coach();

/** The beginner's moves in one deal, and the first turn at which Up would cost the corner. */
function rehearse(seed: string): { moves: Direction[]; held: number } {
  const game = new Game(undefined, { seed });
  const moves: Direction[] = [];
  let held = 0;
  game.start();
  while (game.canMove()) {
    const grid = game.getState();
    const verdicts = coach.judge(grid, { method: 'corner', home: HOME });
    const upIsSlip = verdicts.some(({ direction, isSlip }) => direction === 'up' && isSlip);
    if (grid[3]?.[0] === HELD_TILE && grid[0]?.[0] === 0 && upIsSlip) held ||= moves.length;
    const move = HABIT.find((way) => verdicts.some(({ direction }) => direction === way)) as Direction;
    game.move(move);
    moves.push(move);
  }
  return { moves, held };
}

const { moves, held } = rehearse(SEED);
const earlier = rehearse(EARLIER_SEED).moves;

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

function swipe(page: Page, direction: Direction): Promise<void> {
  return page.keyboard.press(`Arrow${direction.replace(/./, (first) => first.toUpperCase())}`);
}

async function play(screen: BrowserContextOptions, length?: number): Promise<Page> {
  const page = await open(screen, `?seed=${EARLIER_SEED}`);
  // A lost game first, so that there is a best to beat.
  await press(page, 'Start');
  for (const direction of earlier) await swipe(page, direction);
  await page.waitForSelector(REVIEWED);
  await page.goto(`${site.url}?seed=${SEED}`);
  await press(page, 'Start');
  for (const direction of moves.slice(0, length)) await swipe(page, direction);
  return page;
}

async function pictureSlip(page: Page, name: string): Promise<void> {
  await press(page, 'Review');
  await page.locator('.turning-points button').first().click();
  await picture(page, name, '.move-mark.played');
}

const coached = await play(PHONE, held);
await press(coached, 'Menu');
await press(coached, 'Settings');
await coached.getByRole('switch', { name: 'Coach beside me' }).click();
await press(coached, 'Close');
// A coach that is still loading lets a swipe pass.
await coached.waitForLoadState('networkidle');
await coached.waitForTimeout(3000);
await swipe(coached, 'up');
await picture(coached, 'wait', '.think-again');

const ended = await play(PHONE);
await picture(ended, 'ending', REVIEWED);
await pictureSlip(ended, 'review');
await pictureSlip(await play({ viewport: { width: 1440, height: 900 } }), 'wide');

const fifteen = await open(DARK_PHONE, '?game=fifteen');
await press(fifteen, 'Play with the coach');
await fifteen.goto(`${site.url}?board=1,2,3,4/5,6,13,0/10,8,14,9/7,15,12,11`);
await picture(fifteen, 'fifteen', '.screen:has([data-drawn="true"]) .goal-mark');

const lesson = await open(DARK_PHONE, '');
await press(lesson, 'Menu');
await press(lesson, 'Learn');
await lesson.getByRole('button', { name: 'Hold the corner' }).click();
await press(lesson, 'Show the answer');
await picture(lesson, 'lesson', '.move-mark');

await browser.close();
await site.stop();
