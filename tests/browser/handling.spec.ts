import { expect, test } from './support/fixtures.ts';
import { Hands } from './support/hands.ts';

test('a double tap opens the menu and asks for a hint, and still undoes twice', async ({ player, page }) => {
  const game = await player.playSeeded('double', 3);
  const hands = await Hands.on(page);
  await page.waitForSelector('.board[data-drawn="true"]');
  await hands.doubleTap(await player.centreOf('.menu-button'), () => page.getByRole('dialog').waitFor());
  await player.button('Settings').tap();
  await hands.tap({ x: 20, y: 8 });
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await hands.doubleTap(await player.centreOf('.undo'));
  game.undo();
  game.undo();
  await player.expectBoard(game.getState());

  await hands.doubleTap(await player.centreOf('.ask-coach'));
  await expect(page.locator('.move-mark')).toBeVisible();
});

test('a sheet follows a finger down and closes, unless its content has been scrolled', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await player.open();
  const hands = await Hands.on(page);
  const sheet = page.getByRole('dialog');
  const content = page.locator('.sheet-content');
  const top = async () => (await sheet.boundingBox()).y;

  await player.sheet('Settings');
  await expect(sheet).toHaveAccessibleName('Settings');
  const restingTop = await top();
  await hands.land('finger', { x: 160, y: 200 });
  for (const y of [212, 230, 320]) await hands.move('finger', { y });
  await expect.poll(top).toBeCloseTo(restingTop + 120);
  await hands.move('finger', { y: 220 });
  await hands.lift('finger');
  await expect.poll(top).toBe(restingTop);

  await content.evaluate((element) => element.scrollTo(0, 100));
  await hands.drag({ x: 160, y: 200 }, 0, 200);
  await expect.poll(() => content.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await hands.drag({ x: 160, y: 200 }, 0, 200);
  await expect(sheet).toHaveCount(0);

  await player.sheet('Settings');
  await content.evaluate((element) => element.scrollTo(0, 100));
  await hands.drag(await player.centreOf('.sheet-bar'), 0, 200);
  await expect(sheet).toHaveCount(0);
});

test("the review's chart follows pointer events, and is a slider with a ring for keys", async ({
  player,
  page,
}) => {
  await player.playSeeded('chart', 20);
  await player.sheet('History');
  await page.locator('.game-row').first().tap();
  await player.button('Review').tap();
  await page.locator('.review-summary').getByRole('button', { name: 'Watch' }).tap();
  const slider = page.getByRole('slider');
  const { x, y, width } = await page.locator('.chart').boundingBox();
  // Made-up events, which no browser turns into a drag of the input.
  for (const [type, share, turn] of [
    ['pointerdown', 0.25, '5'],
    ['pointermove', 0.5, '10'],
    ['pointermove', -1, '0'],
    ['pointerup', -1, '0'],
    ['pointermove', 0.5, '0'],
  ]) {
    await slider.dispatchEvent(type, { pointerType: 'touch', clientX: x + share * width, clientY: y + 10 });
    await expect(slider).toHaveValue(turn);
  }
  await (await Hands.on(page)).drag({ x: x + 0.5 * width, y: y + 20 }, 0.4 * width, 0);
  await expect(slider).toHaveValue('18');

  await slider.press('ArrowLeft');
  await expect(slider).toHaveValue('17');
  await expect(page.locator('.chart-ring')).toHaveCSS('outline-style', 'solid');
});

test("a phone's Back goes back one sheet, and Escape closes them all", async ({ player, page }) => {
  await player.open();
  const sheet = page.getByRole('dialog');
  await player.sheet('Settings');
  await sheet.evaluate((dialog) => dialog.requestClose());
  await player.button('Settings').tap();
  await player.press('Escape');
  await expect(sheet).toHaveCount(0);
});
