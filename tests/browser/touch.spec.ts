import { STEPS } from '../../src/board/direction.ts';
import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';

test.use({ reducedMotion: 'no-preference' });

const ONE_TILE = '?board=0,0,0,0/0,64,0,0/0,0,0,0/0,0,0,0';

test('ten quick swipes below the board are ten moves, in order', async ({ player }) => {
  const { game, moves } = rehearse('quick', 10);
  await player.playSeeded('quick', 0);
  const from = await player.centreOf('.buttons');
  for (const move of moves) await player.swipe(move, { from, length: 30 });
  await player.expectBoard(game.getState());
});

test('a wobble is nothing, and a slow drag is one move before the finger lifts', async ({ player }) => {
  await player.open(ONE_TILE);
  const before = await player.grid();
  const from = await player.centreOf('.board');
  await player.swipe('right', { length: 8 });
  expect(await player.grid()).toEqual(before);

  await player.drag(from, 80, 30, 16);
  const after = await player.grid();
  expect(after[1][3]).toBe(64);
  expect(after.flat().filter(Boolean)).toHaveLength(2);
  await player.touch('touchMove', { x: from.x + 80, y: from.y + 150 });
  await player.touch('touchEnd');
  expect(await player.grid()).toEqual(after);
});

test('a swipe from Restart is a move, by touch and by mouse', async ({ player, page }) => {
  await player.open(ONE_TILE);
  await player.press('down');
  const from = await player.centreOf('.button.restart');
  await player.swipe('left', { from, length: 20 });
  await expect(page.locator('.announcer')).toContainText('Left:');

  await page.mouse.move(from.x, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y - 12, { steps: 3 });
  await page.mouse.up();
  await expect(page.locator('.announcer')).toContainText('Up:');
  await expect(page.locator('.field-cell--64')).toHaveCount(1);
  await page.locator('.button.restart').tap();
  await expect(page.locator('.field-cell--64')).toHaveCount(0);
});

test('a flick that is over within a frame counts, every way, and a cancelled touch does not', async ({
  player,
  page,
}) => {
  const flick = ([right, down, end]) => {
    const send = (type, share) =>
      document.body.dispatchEvent(
        new PointerEvent(type, {
          pointerType: 'touch',
          clientX: 200 + right * share,
          clientY: 400 + down * share,
          bubbles: true,
        }),
      );
    send('pointerdown', 0);
    send(end, 1);
  };
  await player.open(ONE_TILE);
  for (const [direction, [rows, columns]] of Object.entries(STEPS)) {
    await page.evaluate(flick, [40 * columns, 40 * rows, 'pointerup']);
    await expect(page.locator('.announcer')).toContainText(direction, { ignoreCase: true });
  }
  await page.evaluate(flick, [-40, 0, 'pointercancel']);
  await expect(page.locator('.announcer')).toContainText(/right/i);
});

test('a tap straight after a quick swipe counts', async ({ player }) => {
  await player.open(ONE_TILE);
  const before = await player.grid();
  await player.swipe('right', { length: 120 });
  await player.button('Undo').tap();
  await player.expectBoard(before);
});

test('long swipes neither scroll, zoom nor leave the page', async ({ player, page }) => {
  await player.open(ONE_TILE);
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await player.swipe('down', { from: { x: 200, y: 140 }, length: 650 });
  await player.swipe('right', { from: { x: 4, y: 300 }, length: 380 });
  expect((await player.grid()).flat().filter(Boolean).length).toBeGreaterThan(1);
  const state = () => [window.isSamePage, scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop];
  expect(await page.evaluate(state)).toEqual([true, 0, 0, 1, 0]);
});

test('a finger scrolls a sheet, and makes no move behind it', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await player.open(ONE_TILE);
  const before = await player.grid();
  await player.sheet('Settings');
  await page
    .locator('dialog')
    .evaluate((sheet) => Promise.all(sheet.getAnimations().map(({ finished }) => finished)));
  await player.drag({ x: 160, y: 400 }, 0, -200, 8);
  await player.touch('touchEnd');
  await expect
    .poll(() => page.locator('.sheet-content').evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(50);
  expect(await player.grid()).toEqual(before);
});

test('nothing that scrolls lets a pinch zoom the page', async ({ player, page }) => {
  await (await player.open()).sheet('Settings');
  await expect(page.locator('.sheet-content')).toHaveCSS('touch-action', 'pan-y');
  await expect(page.locator('body')).toHaveCSS('touch-action', 'none');
});
