import { formatLog } from '../../src/index.ts';
import { loadFifteenSolver } from '../../src/modules/coach.ts';
import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';

const ALMOST_SOLVED = '?board=1,2,3/4,5,6/0,7,8';

test('the idle board shows the goal, and a swipe starts the game without a move', async ({
  player,
  page,
}) => {
  await player.open('?game=fifteen&size=3');
  expect(
    await page.$$eval('.idle-picture span', (tiles) =>
      tiles.map(({ dataset }) => dataset.value ?? '').join(''),
    ),
  ).toBe('12345678');
  await player.open('?seed=first');
  await player.press('Tab');
  await expect(page.locator('.button.start')).toBeFocused();
  await player.swipe('left');
  await player.expectBoard(rehearse('first', 0).game.getState());
  await expect(page.locator('.idle-picture')).toBeHidden();
});

test.describe('on 360×640, after one visit, offline', () => {
  test.use({ viewport: { width: 360, height: 640 }, serviceWorkers: 'allow' });

  test('a lost game leads to its reasons and to practice, by touch', async ({ player, page, site }) => {
    const { game, moves } = rehearse('loop', Infinity);
    await player.playSeeded('loop', 1);
    await player.waitUntilOffline();
    await expect
      .poll(() => page.evaluate(async () => (await (await caches.open('tileslide-coach')).keys()).length))
      .toBe(2);
    await site.stop();
    await player.open();
    await player.rush(moves.slice(1));
    const ending = page.locator('.ending');
    await expect(ending).toContainText('New best');
    await expect(ending).toContainText('Next: Keep to one side');
    await player.button('Review').tap();

    const summary = page.locator('.review-summary');
    await player.button('Practise my mistakes').waitFor();
    await expect(summary).not.toContainText('simpler');
    const cards = page.locator('.turning-points li');
    for (const part of [page.locator('.review-summary header'), page.locator('.chart'), cards.last()])
      await expect(part).toBeInViewport({ ratio: 1 });
    const labels = await cards.locator('small').allTextContents();
    const moveOf = (label) => Number(label.match(/\d+/)[0]);
    const earliest = Math.min(...labels.map(moveOf));
    const verdict = page.locator('.moment .coach-words');
    await cards.first().tap();
    for (const [index, label] of labels.entries()) {
      await expect(verdict).toContainText(label);
      await expect(verdict).toContainText(/\w+ was (safe|better)|time to/);
      await expect(verdict).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.top-bar')).toContainText(`${index + 1} of ${labels.length}`);
      await player.button(index < labels.length - 1 ? 'Next' : 'Done').press('Enter');
    }
    await cards.nth(labels.map(moveOf).indexOf(earliest)).tap();
    const [played, better] = (await verdict.textContent())
      .match(/Up|Down|Left|Right/g)
      .map((way) => way.toLowerCase());
    const position = await player.grid();
    await player.button('Show me').tap();
    await expect.poll(() => player.grid()).not.toEqual(position);
    await player.button('Stop').tap();
    await player.expectBoard(position);
    await player.button('Try it').tap();
    await player.swipe(better);
    await expect(page.locator('.practice')).toHaveAttribute('data-state', 'right');
    await player.button('Next').tap();
    await expect(verdict).toContainText(`Move ${earliest}`);
    await page.goBack();

    await player.button('Practise my mistakes').tap();
    const practice = page.locator('.practice');
    await expect(practice).toHaveAttribute('data-state', 'asking');
    await expect(practice).toContainText(`In your game you moved ${played}.`);
    await expect(page.locator('.move-mark:visible')).toHaveClass(/played/);
    await player.swipe(played);
    await expect(practice).toHaveAttribute('data-state', 'wrong');
    await player.expectBoard(position);
    await player.swipe(better);
    await expect(practice).toHaveAttribute('data-state', 'right');

    await page.goBack();
    await expect(summary).toBeVisible();
    await page.goBack();
    await player.expectBoard(game.getState());
    await player.sheet('Learn');
    await player.button(/^Practice/).tap();
    await expect(practice).toHaveAttribute('data-state', 'asking');
    await player.expectBoard(position);
  });
});

test('the ending shares a picture of the board with the link', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file], text }) => {
      const { width, height } = await createImageBitmap(file);
      window.shared = [file.type, width, height, text];
    };
  });
  await player.open(ALMOST_SOLVED);
  await player.press('left', 'left');
  await player.button('Share').tap();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual(['image/png', 720, 720, expect.stringMatching(/2 moves.*\n.*#g1\./)]);
});

test('a hint by rows names its aim and marks its tile, and the shortest way is a setting', async ({
  player,
  page,
}) => {
  await player.open('?board=1,2,7,3/5,6,0,4/9,10,11,8/13,14,15,12');
  await player.button('Hint').tap();
  await expect(page.locator('.hint')).toContainText('Turn 3 and 4 in');
  await expect(page.locator('.traveller-mark')).toHaveCount(1);
  await player.sheet('Settings');
  await player.button('The shortest way').tap();
  await player.button('Close').tap();
  await player.button('Hint').tap();
  await expect(page.locator('.hint')).toHaveText('Down');
});

test('five solves with Speed controls give an average, and a pause hides the tiles', async ({
  player,
  page,
}) => {
  const solver = await loadFifteenSolver();
  await (await player.open('?game=fifteen&size=3')).sheet('Settings');
  await page.getByRole('switch', { name: 'Speed controls' }).tap();
  await player.button('Close').tap();
  await page.locator('.button.start').tap();
  for (let solves = 1; solves <= 5; solves++) {
    const [first, ...rest] = solver.solve(await player.grid()).moves;
    await player.press(first);
    if (solves === 1) {
      await player.open();
      await expect(page.locator('.field-cell--1')).toHaveCSS('font-size', '0px');
      await expect(page.locator('.scene')).toBeHidden();
      await page.locator('.board').tap();
      await expect(page.locator('.scene')).toBeVisible();
    }
    await player.rush(rest);
    await expect(page.locator('.ending')).toContainText('Tap here to deal again');
    if (solves < 5) await page.locator('.ending-aside').tap();
  }
  const [, average] = (await page.locator('.averages').textContent()).match(/Average of 5: (\d+\.\d\d)/);
  await player.statistics();
  await expect(page.locator('.figures div', { hasText: /^Average of 5/ }).locator('dd')).toHaveText(average);
});

test('History filters by game, and keeps its place when a replay closes', async ({ player, page }) => {
  await player.open(ALMOST_SOLVED);
  await player.press('left', 'left');
  await player.open();
  for (let game = 0; game < 9; game++) {
    await player.paste(formatLog(rehearse(`listed-${game}`, 3).game.getRecord()));
    await player.expectBoard(rehearse(`listed-${game}`, 3).game.getState());
  }
  await player.sheet('History');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Fifteen', exact: true }).tap();
  await expect(page.locator('.game-row .mini-board')).toHaveText('12345678');
  await expect(page.locator('.mini-board g').last()).toHaveText('8');

  await dialog.getByRole('button', { name: '2048', exact: true }).tap();
  await page.locator('.game-row').last().tap();
  await player.button('Watch').tap();
  await player.button('Back').tap();
  await expect(page.locator('.game-row')).toHaveCount(9);
  await expect(page.locator('.game-row').last()).toBeInViewport();
  await expect(page.locator('.game-row').first()).not.toBeInViewport();
});

test('a past day can be played from the calendar, has a par, and mends no streak', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await (await player.open()).button('Daily game').tap();
  await player.button('Earlier month').tap();
  await player.button('February 28, 2027').tap();
  await expect(page.locator('.daily').first()).toContainText(/Par is [\d,]+ points/);
  await expect(page.locator('.daily').last()).toContainText(/Par is \d\d moves/);
  await player.button('Play daily 2048').tap();
  await player.expectBoard(rehearse('daily-2027-02-28', 0).game.getState());
  await player.rush(rehearse('daily-2027-02-28', Infinity).moves);
  await expect(page.locator('.ending')).toContainText(/par[\d,]+/);
  await player.button('Daily game').tap();
  await expect(page.locator('.daily-words').first()).toHaveText(/^2048Par is/);
});

test('the wait for the coach is explained', async ({ player, page, context }) => {
  await context.route(/\.bin$/, () => {});
  await player.playSeeded('waiting', 3);
  await player.button('Hint').tap();
  await expect(page.locator('.hint')).toContainText('Downloading the coach');
});
