import { expect, test } from './support/fixtures.ts';

test.describe('in Spanish', () => {
  test.use({ locale: 'es' });

  test('the score parts five digits but not four, as other numbers do', async ({ player, page }) => {
    await player.open('?board=512,512,0,0/0,0,0,0/8192,0,0,0/8192,0,0,0');
    await player.press('left');
    await expect(page.locator('.game-score span')).toHaveText(['1024']);
    await player.press('down');
    await expect(page.locator('.game-score span')).toHaveText(['17', '408']);
  });
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar', reducedMotion: 'no-preference' });

  test("Fifteen's settings have titles", async ({ player, page }) => {
    await player.open();
    await page.locator('.menu-button').tap();
    await player.button('الإعدادات').tap();
    for (const title of ['الألوان', 'التلميحات'])
      await expect(page.getByText(title, { exact: true })).toBeVisible();
  });

  test("a review's way back points right, and a replay's points along its chart", async ({
    player,
    page,
  }) => {
    await player.playSeeded('loop', Infinity);
    await player.button('مراجعة').tap();
    await page.locator('.turning-points button').first().tap({ timeout: 60_000 });
    await expect(page.locator('.moment .points-along .icon')).toHaveCSS('scale', '-1 1');
    await page.goBack();
    await player.button('مشاهدة').tap();
    await expect(page.locator('.transport')).toHaveCSS('direction', 'ltr');
  });
});

test('the calendar turns to January at midnight', async ({ player, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 31, 23, 58) });
  await (await player.open()).button('Daily game').tap();
  await expect(page.locator('.calendar h3')).toHaveText('December 2026');
  await page.clock.fastForward('03:00');
  await expect(page.locator('.calendar h3')).toHaveText('January 2027');
});
