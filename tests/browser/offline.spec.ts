import { chromium } from '@playwright/test';
import { launchOptions, PHONE } from '../../scripts/browser/chromium.ts';
import { GameOfFifteen } from '../../src/index.ts';
import { loadFifteenSolver } from '../../src/modules/coach.ts';
import { expect, test } from './support/fixtures.ts';
import { expectDrawn } from './support/pixels.ts';
import { Player, rehearse } from './support/player.ts';

test.use({ serviceWorkers: 'allow' });

test('the app installs, and after a restart without its server resumes and takes swipes', async ({
  site,
  watch,
}, info) => {
  const launch = () =>
    chromium
      .launchPersistentContext(info.outputPath('profile'), { ...launchOptions(), ...PHONE })
      .then(watch);
  const { game, moves } = rehearse('offline', 14);
  let browser = await launch();
  let player = new Player(await browser.newPage(), site.url);
  await player.playSeeded('offline', 8);
  await player.waitUntilOffline();
  const devtools = await browser.newCDPSession(player.page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await devtools.send('Network.clearBrowserCache');
  await browser.close();
  await site.stop();

  browser = await launch();
  player = await new Player(await browser.newPage(), site.url).open();
  for (const move of moves.slice(8)) await player.swipe(move);
  await expectDrawn(player.page, game.getState());
  await browser.close();
});

test('a Fifteen is solved by taps and swipes, offline', async ({ player, page, site }) => {
  await (await player.open()).waitUntilOffline();
  await site.stop();
  await player.open('?game=fifteen&size=3&seed=abc');
  await page.locator('.button.start').tap();
  const game = new GameOfFifteen(undefined, { size: 3, seed: 'abc' });
  game.start();
  const { moves } = (await loadFifteenSolver()).solve(game.getState());
  for (const [index, move] of moves.entries()) {
    game.move(move);
    if (index % 2) await player.swipe(move);
    else await page.locator('.field-cell').nth(game.getState().flat().indexOf(0)).tap();
    await player.expectBoard(game.getState());
  }
  await expect(page.locator('.message-win')).toContainText(`Solved in ${moves.length} moves`);
  await expect(page.locator('.ending')).toContainText(/\d\.\d\d.*New best/s);
});

test('Install is offered when the browser offers it', async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { wasPrompted: true }) && undefined;
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await player.sheet('Install');
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
});
