import { expect, test } from './support/fixtures.ts';

test.use({ reducedMotion: 'no-preference' });

test('frames that redraw only what moves leave the same pixels as a whole one', async ({ player, page }) => {
  // The merge pops a tile, and sets off the confetti.
  await player.open('?board=256,256,0/0,0,8/2,0,0');
  await page.waitForSelector('.board[data-drawn="true"]');
  const pixelsAtRest = () =>
    page.locator('canvas').evaluate(async (canvas) => {
      for (let before = ''; before !== canvas.toDataURL(); ) {
        before = canvas.toDataURL();
        await new Promise((resolve) => setTimeout(resolve, 300));
        await new Promise(requestAnimationFrame);
      }
      return canvas.toDataURL();
    });
  for (const key of ['left', 'right', 'u']) {
    await player.press(key);
    const pieced = await pixelsAtRest();
    await page.locator('canvas').dispatchEvent('contextrestored');
    expect((await pixelsAtRest()) === pieced, `after ${key}`).toBe(true);
  }
});
