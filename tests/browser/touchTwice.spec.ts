import { expect, test } from './support/fixtures.ts';
import { Hands } from './support/hands.ts';

const FIFTEEN = '?board=1,2,3,4/5,6,7,8/9,10,11,12/0,13,14,15';

/** Runs in the page. A tap anywhere below then closes the sheet, as one on many of its buttons would. */
function shrinkToTop({ style }) {
  Object.assign(style, { height: '60px', marginTop: 0 });
}

async function handsOn(page) {
  await page.waitForSelector('.board[data-drawn="true"]');
  return Hands.on(page);
}

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const hasSpeedControls of [false, true]) {
  test(`no second tap falls through a sheet onto a tile, Speed controls ${hasSpeedControls}`, async ({
    player,
    page,
  }) => {
    await player.open(FIFTEEN);
    const hands = await handsOn(page);
    if (hasSpeedControls) {
      await player.sheet('Settings');
      await page.getByRole('switch', { name: 'Speed controls' }).tap();
      await player.press('Escape');
    }
    const before = await player.grid();
    await player.button('Menu').tap();
    await page.getByRole('dialog').evaluate(shrinkToTop);
    await hands.doubleTap(hands.over([2, 1]), () => page.getByRole('dialog').waitFor({ state: 'detached' }));
    await player.press('left');
    await player.expectBoard(before.with(3, [13, 0, 14, 15]));
  });
}

test('no second tap or click falls through a sheet onto Hint or Restart', async ({ player, page }) => {
  const game = await player.playSeeded('through', 5);
  const hands = await handsOn(page);
  for (const twice of [(point) => hands.doubleTap(point), ({ x, y }) => page.mouse.dblclick(x, y)]) {
    for (const button of ['.ask-coach', '.restart']) {
      const point = await player.centreOf(button);
      await player.button('Menu').tap();
      await page.getByRole('dialog').evaluate(shrinkToTop);
      await twice(point);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await player.expectBoard(game.getState());
      await expect(page.locator('.badge')).toHaveCount(0);
    }
  }
});

test('a double tap starts Autoplay, and a swipe straight after a tap is a move', async ({ player, page }) => {
  await player.open('?seed=auto');
  const hands = await handsOn(page);
  const start = await player.centreOf('.start');
  await hands.tap(start);
  await hands.drag(start, 0, -60);
  await expect(page.locator('.announcer')).toContainText(/up/i);
  await player.button('Menu').tap();
  await player.button('Autoplay').hover();
  await hands.doubleTap(await centreOf(player.button('Autoplay')));
  const score = await page.locator('.game-score').textContent();
  await expect(page.locator('.game-score')).not.toHaveText(score);
  await expect(page.locator('.autoplaying')).toBeVisible();
});

test('a double tap steps twice in a replay, and deletes once', async ({ player, page }) => {
  await player.playSeeded('steps', 6);
  const hands = await handsOn(page);
  await player.sheet('History');
  await page.locator('.game-row').tap();
  await player.button('Watch').tap();
  await page.getByRole('slider').fill('0');
  await hands.doubleTap(await centreOf(player.button('Step forward')));
  await expect(page.getByRole('slider')).toHaveValue('2');
  await player.button('Back').tap();
  await hands.doubleTap(await centreOf(player.button('Delete')));
  await expect(page.locator('.game-row')).toHaveCount(0);
  await expect(page.locator('dialog .notice')).toHaveText([/deleted/i]);
});

test('a second tap does not seek in a replay, and changes its speed again', async ({ player, page }) => {
  await player.playSeeded('steps', 6);
  const hands = await handsOn(page);
  await player.sheet('History');
  await page.locator('.game-row').tap();
  // By key, since the slider comes to lie where this button was.
  await player.button('Watch').press('Enter');
  const slider = page.getByRole('slider');
  for (const isCharted of [false, true]) {
    if (isCharted) for (const name of ['Review', 'Watch']) await player.button(name).press('Enter');
    await expect(page.locator('.chart')).toHaveCount(Number(isCharted));
    await slider.fill('0');
    const point = await centreOf(slider);
    // Stands in for a sheet that closes at the first tap.
    await page.evaluate(() => {
      const cover = document.body.appendChild(document.createElement('button'));
      cover.style.cssText = 'position: fixed; inset: 0; width: 100%; z-index: 99';
      cover.onclick = () => cover.remove();
      cover.id = 'cover';
    });
    await hands.doubleTap(point, () => page.locator('#cover').waitFor({ state: 'detached' }));
    await page.waitForTimeout(600);
    await expect(slider).toHaveValue('0');
    await hands.tap(point);
    await expect(slider).toHaveValue('3');
  }
  await hands.doubleTap(await centreOf(page.locator('.transport button').last()));
  await expect(page.locator('.transport button').last()).toHaveText('4×');
});

test('practice moves on once for a double tap, and scrolls under a finger with Next in sight', async ({
  player,
  page,
}) => {
  await player.playSeeded('loop', Infinity);
  const hands = await handsOn(page);
  await player.button('Review').tap();
  await player.button('Practise my mistakes').tap({ timeout: 60_000 });
  const panel = page.locator('.practice');
  const next = panel.locator('.actions button').last();
  await hands.doubleTap(await centreOf(next));
  await expect(panel).toContainText('2 of');
  await next.click();
  await expect(panel).toContainText('3 of');

  await player.button('Show the answer').tap();
  await expect(panel.locator('.coach-words span')).not.toBeEmpty();
  await page.setViewportSize({ width: 320, height: 568 });
  // As long as a wordier language makes it.
  await panel.locator('.coach-words span').evaluate((why) => why.append(why.textContent.repeat(3)));
  await expect(next).toBeInViewport({ ratio: 1 });
  const [position, { x, y }] = [await player.grid(), await panel.boundingBox()];
  await hands.drag({ x: x + 100, y: y + 80 }, 0, -80);
  await expect.poll(() => panel.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(10);
  await expect(panel).toHaveAttribute('data-state', 'asking');
  expect(await player.grid()).toEqual(position);
});
