import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';

test('the daily game is on the first screen, tells its day and par, and leaves a streak', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await player.open();
  await player.button('Daily game').tap();
  await expect(page.locator('.sheet-daily')).toBeVisible();
  await player.open('?game=2048&seed=daily-2027-03-01');
  await expect(page.locator('.messages')).toContainText('March 1, 2027');
  await player.swipe('left');
  await expect(page.locator('.scores')).toContainText(/Par \d/);
  await expect(page.locator('.daily-button')).toHaveText('Mar 1');
  await player.rush(rehearse('daily-2027-03-01', Infinity).moves);
  await page.locator('.button.restart').tap();
  await expect(page.locator('.daily-button')).toHaveText('1 day');
});

test('an ending has the score once', async ({ player, page }) => {
  const score = (await player.playSeeded('loop', Infinity)).getScore();
  await expect(page.locator('.ending')).toContainText(/slips\d+/);
  const words = (await page.locator('.words').innerText()).replaceAll(',', '');
  expect(words.split(String(score))).toHaveLength(2);
});

test('a tap on the opening picture starts', async ({ player, page }) => {
  await player.open('?game=fifteen');
  await page.locator('.board').tap({ position: { x: 40, y: 40 } });
  await expect(page.locator('.button.start')).toBeDisabled();
  await expect(page.locator('.game-score')).toHaveText('0');
});

test("a won game's last two sentences stand apart", async ({ player, page }) => {
  await player.open('?board=2048,4,8/16,32,64/2,4,8');
  const [won, over] = await page.$$eval('.message-win, .message-lose', (sentences) =>
    sentences.map((sentence) => sentence.getClientRects()[0].toJSON()),
  );
  expect(over.left - won.right).toBeGreaterThan(2);
});
