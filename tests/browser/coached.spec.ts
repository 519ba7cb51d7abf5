import { grid } from '../support/grids.ts';
import { expect, test } from './support/fixtures.ts';

const CORNERED = '512,64,8,0/16,4,0,0/2,0,0,0/0,0,0,2';
const READING_MS = 700;

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline after one visit, a slip is held, shown and then played anyway', async ({
    player,
    page,
    site,
  }) => {
    await player.open();
    await player.button('Play with the coach').tap();
    await player.waitUntilOffline();
    await expect
      .poll(() => page.evaluate(async () => (await (await caches.open('tileslide-coach')).keys()).length))
      .toBe(2);
    await site.stop();

    await player.open(`?board=${CORNERED}`);
    const words = page.locator('.think-again');
    await expect(words).toBeHidden();
    await page.waitForTimeout(1500);
    await expect(page.locator('.hint')).toContainText('The coach stops you');
    await player.swipe('right');
    await expect(words).toHaveText('Wait. Right would pull your 512 out of its corner.');
    await player.button('Show me').tap();
    await expect.poll(async () => (await player.grid())[0]).toEqual([2, 512, 64, 8]);
    await expect(words).toBeVisible();
    expect(await player.grid()).toEqual(grid(CORNERED.replaceAll(',', ' ')));
    await page.waitForTimeout(READING_MS);
    await player.swipe('right');
    await expect(words).toBeHidden();
    expect((await player.grid())[0].slice(1)).toEqual([512, 64, 8]);
  });
});

test('a win is announced while hints are kept on', async ({ player, page }) => {
  await player.open('?board=1024,1024,8,2/4,2,0,0/0,0,0,0/0,0,0,0');
  await player.button('Hint').tap();
  await player.button('Keep hints on').tap();
  await player.swipe('left');
  await expect(page.locator('.hint strong')).not.toBeEmpty();
  expect((await page.locator('.outcome').boundingBox()).height).toBeGreaterThan(10);
  await expect(page.locator('.message-win')).toBeInViewport();
});

test('one who wanders in Fifteen is offered the coach, once', async ({ player, page }) => {
  const wander = async () => {
    await player.open('?board=8,6,7/2,5,4/3,0,1');
    await page.locator('.daily-button').waitFor();
    await player.rush(Array.from({ length: 50 }, (_, move) => (move % 2 ? 'right' : 'left')));
  };
  await wander();
  await player.notice.getByRole('button', { name: 'Dismiss' }).tap();
  await wander();
  await expect(page.locator('.game-score')).toHaveText('50');
  await expect(player.notice).toHaveCount(0);
});
