import { expect, test } from './support/fixtures.ts';

test.use({ serviceWorkers: 'allow' });

test("offline after one visit, an ending's line leads to its lesson, which is won by touch", async ({
  player,
  page,
  site,
}) => {
  await player.playSeeded('loop', Infinity);
  await player.waitUntilOffline();
  await site.stop();
  await player.open();
  await player.button(/^Next: Keep to one side/).tap();
  const lesson = page.locator('.lesson');
  await expect(lesson).toHaveAttribute('data-state', 'asking');
  while ((await lesson.getAttribute('data-state')) !== 'done') {
    await player.button('Show the answer').tap();
    while ((await lesson.getAttribute('data-state')) === 'asking') {
      const before = await player.grid();
      await player.swipe((await lesson.innerText()).match(/\b(up|down|left|right)\b/i)[1].toLowerCase());
      await expect.poll(() => player.grid()).not.toEqual(before);
    }
    await expect(lesson).toHaveAttribute('data-state', 'right');
    await player.button('Next').tap();
    await expect(lesson).not.toHaveAttribute('data-state', 'right');
  }
  await player.button('Done').tap();
  await expect(page.locator('.ending')).toBeVisible();
  await player.sheet('Learn');
  await expect(page.getByRole('img', { name: 'Lesson done' })).toHaveCount(1);
});

test("a review's headline leads to its lesson, and Back to the moment", async ({ player, page }) => {
  await player.playSeeded('loop', Infinity);
  await player.button('Review').tap();
  await page
    .locator('.turning-points button', { hasText: /side|corner|trap|stuck|merge$|chain/ })
    .first()
    .tap();
  await page.locator('.to-lesson').tap();
  await expect(page.locator('.lesson')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.moment')).toBeVisible();
});

test('a second Enter skips no level, and a lesson with skipped ones says how many were won', async ({
  player,
  page,
}) => {
  await (await player.open()).sheet('Learn');
  await player.button('Start the lesson').tap();
  await page.locator('.lesson').waitFor();
  await player.press('up');
  await expect(player.button('Next')).toBeFocused();
  await player.press('Enter');
  await expect(page.locator('.field')).toBeFocused();
  await player.press('Enter');
  await expect(page.locator('.top-bar')).toContainText('2 of 3');
  await player.button('Next').press('Enter');
  await player.button('Next').press('Enter');
  await expect(page.locator('.lesson')).toContainText('You won 1 of the 3 levels');
  await expect(player.button('Play the rest')).toBeFocused();
});

test('a hint of Fifteen frames only the tile to tap, and circles the one that travels', async ({
  player,
  page,
}) => {
  await player.open('?board=1,2,3,4/5,6,10,7/14,12,0,8/11,9,15,13');
  await player.button('Hint').tap();
  await expect(page.locator('.hint')).toContainText('Slide 10 down.');
  await expect(page.locator('.tile-mark')).toHaveCount(0);
  for (const [mark, tile] of [
    ['.tap-mark', 10],
    ['.traveller-mark', 7],
  ]) {
    const [at, cell] = [await player.centreOf(mark), await player.centreOf(`.field-cell--${tile}`)];
    expect(Math.hypot(at.x - cell.x, at.y - cell.y)).toBeLessThan(5);
  }
});

test('a lesson of Fifteen shows its trick, until a touch brings the first level', async ({
  player,
  page,
}) => {
  await (await player.open('?game=fifteen')).sheet('Learn');
  await page.locator('.lessons button').nth(1).tap();
  const lesson = page.locator('.lesson');
  await expect(lesson).toContainText('Watch first');
  const first = await player.grid();
  await expect(lesson).toContainText('Park 4 in 3’s place');
  expect(await player.grid()).not.toEqual(first);
  await page.locator('.field-cell--1').tap();
  await expect(lesson).toContainText('Your turn');
  expect(await player.grid()).toEqual(first);
});
