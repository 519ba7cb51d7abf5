import { expect, test } from './support/fixtures.ts';
import { faultsOfLayout } from './support/layout.ts';

test('nothing shifts for a seven-digit score, a message or a notice, and no notice covers the score', async ({
  player,
  page,
}) => {
  const boxes = () =>
    page.$$eval('.board, .scores, .buttons > :is(.start, .restart)', (all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  const idle = await boxes();
  await player.open('?board=524288,524288,0,0/0,0,0,0/0,0,0,0/0,0,0,0');
  await player.press('left', 'u', 'left');
  await expect(page.locator('.game-score')).toHaveText('1048576');
  await expect(page.locator('.badge')).toHaveText('Assisted');
  await player.paste('Dear Sir');
  await expect(player.notice).toBeVisible();
  expect(await boxes()).toEqual(idle);
  expect(await page.evaluate(faultsOfLayout)).toEqual([]);
  const [notice, scores] = await Promise.all([
    player.notice.boundingBox(),
    page.locator('.scores').boundingBox(),
  ]);
  expect(notice.y).toBeGreaterThanOrEqual(scores.y + scores.height);
});
