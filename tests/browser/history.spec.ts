import { formatLog, parseLog, replay } from '../../src/index.ts';
import { dumpDatabase } from './support/database.ts';
import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';
import { restoreSolves } from './support/tour/solves.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a swiped game exports a log that replays', async ({ player, page }) => {
  const { game, moves } = rehearse('swiped', 8);
  await player.playSeeded('swiped', 0);
  for (const move of moves) await player.swipe(move);
  await player.sheet('History');
  await page.locator('.game-row').tap();
  expect(replay(parseLog(await player.download('Export'))).getState()).toEqual(game.getState());
});

test("a shared link opens offline in the viewer, and leaves the reader's game alone", async ({
  player,
  page,
  otherDevice,
  site,
}) => {
  const shared = await player.playSeeded('shared', 30);
  await player.sheet('Share this game');
  await expect(player.notice).toContainText('copied');
  const link = await clipboard(page);

  const own = await otherDevice.playSeeded('own', 5);
  await otherDevice.waitUntilOffline();
  await site.stop();
  await otherDevice.page.goto(link);
  await otherDevice.expectBoard(shared.getState());
  await otherDevice.page.goBack();
  await otherDevice.expectBoard(own.getState());

  await otherDevice.page.goto('about:blank');
  await otherDevice.page.goto(link);
  await otherDevice.button('Play this same deal').tap();
  await otherDevice.expectBoard(rehearse('shared', 0).game.getState());
  await otherDevice.button(/Bring back/).tap();
  await otherDevice.expectBoard(own.getState());
});

test('the viewer plays, steps and scrubs, and playing from a turn leaves the old game whole', async ({
  player,
  page,
}) => {
  const at = (turn) => rehearse('viewer', turn).game.getState();
  await player.playSeeded('viewer', 24);
  await player.sheet('History');
  await page.locator('.game-row').tap();
  await player.button('Watch').tap();
  await player.button('Step back').tap();
  await player.expectBoard(at(23));
  await page.getByRole('slider').fill('5');
  await player.button('Step forward').tap();
  await player.expectBoard(at(6));
  for (let taps = 0; taps < 3; taps++) await player.button(/Speed/).tap();
  await player.button('Play').tap();
  await player.expectBoard(at(24));

  await page.getByRole('slider').fill('10');
  await player.button('Play from here').tap();
  await player.expectBoard(at(10));
  await player.sheet('History');
  await expect(page.locator('.game-row')).toHaveCount(2);
  await page.locator('.game-row').last().tap();
  await player.button('Resume').tap();
  await player.expectBoard(at(24));
});

test('a deleted game can be brought back', async ({ player, page }) => {
  const game = await player.playSeeded('deleted', 10);
  await player.sheet('History');
  await page.locator('.game-row').tap();
  await player.button('Delete').tap();
  await expect(page.locator('.game-row')).toHaveCount(0);
  await player.notice.getByRole('button', { name: 'Undo' }).tap();
  await expect(page.locator('.game-row')).toHaveCount(1);
  await player.expectBoard(game.getState());
  await (await player.open()).expectBoard(game.getState());
});

test('games open by picker, drop and paste, and count for no statistics', async ({ player, page }) => {
  const { game } = rehearse('file', 15);
  const log = formatLog(game.getRecord());
  await (await player.open()).sheet('Open & back up');
  await player.pick(log.slice(0, -20));
  await expect(player.notice).toContainText('line 17');
  await player.pick(Buffer.from(`\ufeff${log.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await player.expectBoard(game.getState());

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['3x3:1,2,3,4,5,6,0,7,8'], 'id'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(page.locator('.field-cell--7')).toHaveCount(1);
  await page.evaluate(() => navigator.clipboard.writeText('\t\t4096\n\t2\t\n\t\t'));
  await player.press('ControlOrMeta+v');
  await expect(page.locator('.field-cell').nth(2)).toHaveClass(/--4096/);

  await player.open('?game=2048&size=4');
  await player.statistics();
  await expect(page.getByRole('dialog')).toContainText('You have not played 2048 4×4 yet');
});

test('a backup restores on another device', async ({ player, otherDevice }) => {
  const game = await player.playSeeded('backed-up', 20);
  await player.sheet('Open & back up');
  const backup = await player.download('Save a backup');

  await (await otherDevice.open()).sheet('Open & back up');
  await otherDevice.pick(backup);
  await expect(otherDevice.notice).toContainText('Restored 1 game');
  await otherDevice.expectBoard(game.getState());
});

test('the daily game is the same on every device, and gives a streak and a result to share', async ({
  player,
  page,
  otherDevice,
}) => {
  for (const device of [player, otherDevice]) {
    await device.page.clock.setFixedTime(new Date(2027, 2, 1, 12));
    await (await device.open()).button('Daily game').tap();
    await device.button('Play daily 2048').tap();
    await device.expectBoard(rehearse('daily-2027-03-01', 0).game.getState());
  }
  const { game, moves } = rehearse('daily-2027-03-01', Infinity);
  await player.rush(moves);
  await player.button('Daily game').tap();
  await player.button('Share result').tap();
  await expect(player.notice).toContainText('copied');
  expect(await clipboard(page)).toMatch(`March 1: ${game.getScore().toLocaleString('en')} points (par `);
  expect(await clipboard(page)).toMatch('Streak: 1 day.');
  await otherDevice.open(new URL((await clipboard(page)).split('\n')[1]).search);
  await expect(otherDevice.page.locator('.daily-button')).toContainText('Mar 1');
});

test('a link to a daily game survives a reload until it starts, and History names its day', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 2, 12));
  await player.open('?game=2048&seed=daily-2027-03-01');
  await page.reload();
  await player.sheet('Autoplay');
  await expect(page).toHaveURL(player.url);
  await expect(page.locator('.button.restart')).toBeAttached();
  await player.sheet('History');
  await expect(page.locator('.game-row')).toContainText('Daily of March 1');
  await player.button('Close').tap();
  await expect(page).toHaveURL(player.url);
});

test("a chart's values can be read by touch and by keys", async ({ player, page }) => {
  await restoreSolves(player);
  await (await player.open('?game=fifteen&size=3')).statistics();
  await expect(page.locator('.trend')).toHaveText('Your last 6 games were 10% behind the 6 before.');
  await page.locator('.bars span').first().tap();
  await expect(page.locator('.bar-reading')).toContainText('1:01.23');
  const slider = page.getByRole('slider', { name: 'Times' });
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', /^1:02\.34, Nov 1\d$/);
});

test('the Daily sheet turns to the new day at midnight, and a game finished late can be shared', async ({
  player,
  page,
}) => {
  const { game, moves } = rehearse('daily-2027-03-01', Infinity);
  await page.clock.install({ time: new Date(2027, 2, 1, 23, 50) });
  await (await player.open()).button('Daily game').tap();
  await player.button('Play daily 2048').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await player.rush(moves.slice(0, 5));
  await page.clock.fastForward('20:00');
  await player.rush(moves.slice(5));
  await player.button('Daily game').tap();
  await player.button('Share result').tap();
  await expect(player.notice).toContainText('copied');
  expect(await clipboard(page)).toMatch(`March 1: ${game.getScore().toLocaleString('en')} points`);

  await page.clock.fastForward('24:00:00');
  await expect(page.getByRole('dialog')).toContainText('March 3, 2027');
  await player.button('Play daily 2048').tap();
  await player.expectBoard(rehearse('daily-2027-03-03', 0).game.getState());
});

test('a long file is read with progress while the page goes on, and can be cancelled', async ({
  player,
  page,
}) => {
  await (await player.open()).sheet('Open & back up');
  // A quick machine reads the longest game before Cancel can be tapped, so the reader's bytes never come.
  await page.route(/readerWorker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `Blob.prototype.arrayBuffer = () => new Promise(() => {});${await response.text()}`,
    });
  });
  await player.pick('1 2 3/4 5 6/0 7 8\nDU');
  await expect(player.notice.getByRole('progressbar')).toBeVisible();
  await player.button('Cancel').tap();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(player.notice).toHaveCount(0);
  expect((await dumpDatabase(player)).games).toEqual([]);
});
