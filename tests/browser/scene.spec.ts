import { expect, test } from './support/fixtures.ts';
import { expectDrawn } from './support/pixels.ts';
import { rehearse } from './support/player.ts';

test.use({ deviceScaleFactor: 2, reducedMotion: 'no-preference' });

test('after a burst of moves and undos the canvas shows what the engine holds', async ({ player, page }) => {
  const { game, moves } = rehearse('burst', 60);
  await expectDrawn(page, (await player.playSeeded('burst', 0)).getState());
  await player.press(...moves);
  await expectDrawn(page, game.getState());
  for (let undos = 0; undos < 7; undos++) {
    game.undo();
    await player.press('u');
  }
  await expectDrawn(page, game.getState());
  expect(await page.evaluate(() => performance.getEntriesByName('canvas-drawn').length)).toBe(1);
});

test('the canvas follows the size and the pixel ratio of the screen', async ({ player, page }) => {
  const game = await player.playSeeded('sharp', 20);
  const devtools = await page.context().newCDPSession(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expectDrawn(page, game.getState());
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 700,
    height: 390,
    deviceScaleFactor: 3,
    mobile: true,
  });
  const sharpness = () =>
    page.locator('canvas').evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  await expect.poll(sharpness).toBe(3);
});

test('the table shows the game when PixiJS never arrives', async ({ player, page }) => {
  await page.route(/pixi-/, (route) => route.abort());
  const game = await player.playSeeded('table', 20);
  await expectDrawn(page, game.getState(), 'table');
});

test.describe('frames', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.wakings = 0;
      for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
        const real = window[name];
        window[name] = (callback, ...rest) =>
          real((...given) => ++window.wakings && callback(...given), ...rest);
      }
    }),
  );

  async function wakingsDuring(page, action) {
    const before = await page.evaluate(() => window.wakings);
    await action();
    await page.waitForTimeout(700);
    return (await page.evaluate(() => window.wakings)) - before;
  }

  test('are drawn while tiles move, and none while they rest', async ({ player, page }) => {
    await expectDrawn(page, (await player.playSeeded('rest', 3)).getState());
    await expect.poll(() => wakingsDuring(page, () => {})).toBe(0);
    await expect.poll(() => wakingsDuring(page, () => player.press('left', 'right'))).toBeGreaterThan(3);
    expect(await wakingsDuring(page, () => {})).toBe(0);
  });

  test('are one a move with reduced motion', async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await player.open('?board=2,2,0/0,0,0/0,0,0');
    await expectDrawn(page, await player.grid());
    expect(await wakingsDuring(page, () => player.press('left'))).toBe(1);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});
