// Starts, swipes, reloads, refuses a stale save and resumes offline in Firefox and WebKitGTK.
import { DIRECTIONS, type Direction, STEPS } from '../../src/board/direction.ts';
import { messageOf } from '../../src/engine/quote.ts';
import { Game } from '../../src/index.ts';
import { type Site, serveSite } from '../browser/site.ts';
import { type Driver, type Point, until } from './driver.ts';
import { launchFirefox } from './firefox.ts';
import { copyStoredGames, putStoredGames } from './storedGames.ts';
import { launchWebKit } from './webkit.ts';

const SEED = 'other-browsers';
const SWIPE_PX = 60;
const CELLS = "[...document.querySelectorAll('.field-cell')].map((cell) => Number(cell.textContent))";

async function check(browser: Driver, site: Site): Promise<void> {
  const game = new Game(undefined, { seed: SEED });
  const holds = (what: string, condition: string) =>
    until(what, true, () => browser.evaluate(`Boolean(${condition})`));
  const shows = (what: string) => until(what, game.getState().flat(), () => browser.evaluate(CELLS));
  const centreOf = async (selector: string): Promise<Point> => {
    await holds(selector, `document.querySelector('${selector}')`);
    const box = await browser.evaluate<DOMRect>(
      `document.querySelector('${selector}').getBoundingClientRect().toJSON()`,
    );
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const click = async (selector: string): Promise<void> => {
    const point = await centreOf(selector);
    await browser.drag(point, point);
  };
  const swipe = async (direction: Direction): Promise<void> => {
    const from = await centreOf('.board');
    const [rows, columns] = STEPS[direction];
    await browser.drag(from, { x: from.x + columns * SWIPE_PX, y: from.y + rows * SWIPE_PX });
  };
  const swipeEachWay = async (): Promise<void> => {
    for (const direction of DIRECTIONS) {
      await swipe(direction);
      game.move(direction);
      await shows(`a swipe ${direction}`);
    }
    await holds('the canvas', "performance.getEntriesByName('canvas-drawn').length");
  };
  const takeHint = async (): Promise<void> => {
    await click('.buttons > :nth-child(3)');
    await holds('a hint', '!!document.querySelector(".hint strong").textContent');
  };
  /** Storage is four swipes ahead of the page, as when another tab has played on and its news was lost. */
  const saveFromStaleTab = async (): Promise<void> => {
    const [staleCells, stale] = [game.getState().flat(), await copyStoredGames(browser)];
    await swipeEachWay();
    const latest = await copyStoredGames(browser);
    await putStoredGames(browser, stale);
    await browser.open(site.url);
    await until('the stale game', staleCells, () => browser.evaluate(CELLS));
    // A page reads storage once more before it draws, and would then no longer be stale.
    await holds('the drawn board', 'document.querySelector(".board[data-drawn=true]")');
    await putStoredGames(browser, latest);
    await swipe(DIRECTIONS[0]);
    await shows("the other tab's moves after a stale save");
    await until('storage after a stale save', latest, () => copyStoredGames(browser));
  };

  await browser.open(`${site.url}?seed=${SEED}`);
  await click('.button.start');
  game.start();
  await swipeEachWay();
  await browser.open(site.url);
  await shows('the game after a reload');
  await saveFromStaleTab();
  await holds('the service worker', 'navigator.serviceWorker.controller');
  await takeHint();

  await site.stop();
  await browser.open(`${site.url}?offline`);
  await shows('the game offline');
  await swipeEachWay();
  await takeHint();
  await browser.open(site.url);
  await shows('the moves made offline');
}

for (const launch of [launchFirefox, launchWebKit]) {
  const site = await serveSite();
  let browser: Driver | undefined;
  try {
    browser = await launch();
    await check(browser, site);
    console.log(`${browser.version}: started, swiped, reloaded, refused a stale save, and played offline`);
  } catch (error) {
    console.error(`${browser?.version ?? launch.name}: ${messageOf(error)}`);
    process.exitCode = 1;
  } finally {
    await browser?.close();
    await site.stop();
  }
}
