import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';

test.use({ serviceWorkers: 'allow' });

async function review(player) {
  await player.sheet('History');
  await player.page.locator('.game-row').first().tap();
  await player.page.getByRole('dialog').getByRole('button', { name: 'Review' }).tap();
  await expect(player.page.locator('.review-summary header')).toBeVisible();
  await expect(player.page.locator('.review-progress')).toHaveCount(0);
}

test('with the server stopped, a hint and a review use the weights kept from their first use', async ({
  player,
  page,
  site,
}) => {
  const hasFetchedWeights = () =>
    site.requests.some((file) => file.includes('weights') && file.endsWith('.bin'));
  await player.open();
  await player.sheet('Settings');
  await player.button('The strongest way').tap();
  await player.playSeeded('coach', rehearse('coach', Infinity).moves.length - 8);
  await player.waitUntilOffline();
  expect(hasFetchedWeights()).toBe(false);
  await player.button('Hint').tap();
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open('tileslide-coach')).keys()).length))
    .toBe(3);
  await site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await player.open();
  await player.press('?');
  await expect(page.locator('.move-mark')).toBeVisible();
  const direction = (await page.locator('.hint strong').textContent()).toLowerCase();
  await player.press(direction);
  await expect(page.locator('.move-mark')).toHaveCount(0);
  await expect(page.locator('.scores')).toContainText('Assisted');

  await review(player);
  await expect(page.locator('.review-summary')).not.toContainText('simpler coach');
  await page.locator('.turning-points button').first().tap();
  await expect(page.locator('.move-mark')).toHaveCount(2);
  const position = await player.grid();
  const [move] = (await page.locator('.moment small').textContent()).match(/\d+/);
  await page.goBack();
  await player.button('Watch').tap();
  await page.getByRole('slider').fill(String(move - 1));
  await player.button('Play from here').tap();
  await expect(page.locator('.button.restart')).toBeVisible();
  await player.expectBoard(position);
});

test('without the weights a hint still keeps the corner, and a review says that it is rough', async ({
  player,
  page,
  site,
}) => {
  await player.playSeeded('coach', 0);
  await player.waitUntilOffline();
  await site.stop();
  await player.press('left', 'down', 'right');
  await player.button('Hint').tap();
  await expect(page.locator('.hint')).toHaveText(/^(Up|Down|Left|Right) (?!.*simpler).+\.$/);
  await expect(page.locator('.tile-mark')).not.toHaveCount(0);
  await review(player);
  await expect(page.locator('.review-summary')).toContainText('simpler coach');
});

test('an answer to an old position is dropped', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', () => Object.assign(window, { hasAnswered: true }));
      }
    };
  });
  await player.open('?board=1,2,3/4,5,6/0,7,8');
  await player.rush(['?', 'down']);
  await page.waitForFunction(() => window.hasAnswered);
  // Before any sheet opens, since that clears a hint too.
  expect(await page.locator('.move-mark').count()).toBe(0);
  await expect(page.locator('.scores')).not.toContainText('Assisted');

  await player.press('?');
  await expect(page.locator('.hint')).toContainText('Slide 4 up.');
  await expect(page.locator('.move-mark')).toHaveCount(1);
  await review(player);
  await expect(page.locator('.review-summary')).toContainText(
    'Measured against the shortest way. The shortest way takes 2 moves.',
  );
});

test('an ending says that its game had a hint', async ({ player, page }) => {
  await player.open('?board=1,2,3/4,5,6/7,0,8');
  await player.press('?');
  await page.locator('.move-mark').waitFor();
  await player.press('left');
  await expect(page.locator('.ending-head')).toHaveText('Result · Assisted');
});

test('autoplay has a speed, stops at a touch, and solves a Fifteen', async ({ player, page }) => {
  await player.open('?game=fifteen&size=3&seed=auto');
  await page.locator('.button.start').tap();
  await player.sheet('Autoplay');
  await player.button('Slow').tap();
  await expect(page.locator('.game-score')).not.toHaveText('0');
  await page.locator('.scores').tap();
  const stoppedAt = await player.grid();
  await page.waitForTimeout(900);
  expect(await player.grid()).toEqual(stoppedAt);

  await player.sheet('Autoplay');
  await player.button('Fast').tap();
  await expect(page.locator('.message-win')).toContainText('Solved');
  await expect(page.locator('.scores')).toContainText('Assisted');
});

test('fast autoplay says that the coach plays less well', async ({ player, page }) => {
  await player.playSeeded('fast', 1);
  await player.sheet('Autoplay');
  await player.button('Fast').tap();
  await expect(page.locator('.hint')).toContainText('less well');
});
