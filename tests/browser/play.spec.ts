import { GameOfFifteen } from '../../src/index.ts';
import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';

const EMPTY = Array(4).fill([0, 0, 0, 0]);

test('Start becomes Restart at the first move, and Restart returns to an idle board', async ({
  player,
  page,
}) => {
  const { game, moves } = rehearse('abc', 12);
  await player.open('?seed=abc');
  expect(page.url()).toBe(player.url);
  await player.expectBoard(EMPTY);
  await expect(page.locator('.message-start')).toBeVisible();

  await page.locator('.button.start').tap();
  await expect(page.locator('.button.start')).toBeDisabled();
  await expect(page.locator('.message-start')).toHaveClass(/hidden/);
  await player.press(...moves, 'Enter', 'r');
  await player.expectBoard(game.getState());
  await expect(page.locator('.game-score')).toHaveText(String(game.getScore()));
  await expect(page.locator('.best').first()).toContainText(String(game.getScore()));

  await page.locator('.button.restart', { hasText: 'Restart' }).tap();
  await player.expectBoard(EMPTY);
  await expect(page.locator('.button.start')).toHaveText('Start');
  await expect(page.locator('.game-score')).toHaveText('0');
});

test('merges do not chain, and a blocked move is no turn', async ({ player, page }) => {
  await player.open('?board=2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0');
  await player.press('left');
  await expect(page.locator('.announcer')).toHaveText('Nothing can move left.');
  expect((await player.grid()).flat().filter(Boolean)).toEqual([2, 4]);
  await expect(page.locator('.button.start')).toBeDisabled();

  await player.open('?board=8,8,16,0/0,0,0,0/0,0,0,0/0,0,0,0');
  await player.press('left');
  await expect(page.locator('.game-score')).toHaveText('16');
  expect((await player.grid())[0].slice(0, 2)).toEqual([16, 16]);
});

test('a won game plays on, and is over rather than lost when it runs out of moves', async ({
  player,
  page,
}) => {
  await player.open('?board=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0');
  await player.press('left', 'down');
  await expect(page.locator('.message-win')).toBeVisible();
  await expect(page.locator('.game-score')).toHaveText('2048');
  expect((await player.grid())[3][0]).toBe(2048);
  await player.press('right', 'up', 'left');
  await expect(page.locator('.message-win')).toHaveClass(/hidden/);

  await player.open('?board=2048,4,2/4,2,4/2,4,2');
  await expect(page.locator('.message-lose')).toContainText('over');
  await player.open('?board=2,4,2/4,2,4/2,4,2');
  await expect(page.locator('.message-lose')).toHaveText('You lose! Restart the game?');
  await expect(page.locator('.message-win')).toHaveClass(/hidden/);
  await expect(page.locator('.button.restart')).toBeEnabled();
});

test('W on an AZERTY keyboard is up, and U undoes and redoes', async ({ player, page }) => {
  await player.open('?board=0,0,0/0,0,0/0,8,0');
  await page.locator('body').dispatchEvent('keydown', { code: 'KeyW', key: 'z' });
  const after = await player.grid();
  expect(after[0][1]).toBe(8);
  await player.press('u');
  expect((await player.grid())[2][1]).toBe(8);
  await expect(page.locator('.badge')).toHaveText('Assisted');
  await player.press('Control+Shift+Z');
  await player.expectBoard(after);
});

test('a wrong address says why, as text, and resumes the game in progress', async ({ player, page }) => {
  const game = await player.playSeeded('abc', 3);
  for (const [address, cause] of [
    ['?board=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0', 'unsolvable'],
    ['?size=9', 'from 3×3 to 8×8'],
    ['?game=<b>chess</b>', '<b>chess</b>'],
    ['#g1.cutShort', 'cut short'],
  ]) {
    await player.open(address);
    await expect(player.notice).toContainText(cause);
    await player.expectBoard(game.getState());
  }
  await player.open('?board=1,2,3,4/5,6,7,8/9,10,11,0/13,14,15,12');
  await player.press('up');
  await expect(page.locator('.message-win')).toContainText('Solved in 1 move');
});

test('each game and size keeps its own game, two taps away', async ({ player, page }) => {
  const game = await player.playSeeded('abc', 5);
  await player.open('?game=fifteen&size=5&seed=xyz');
  await page.locator('.button.start').tap();
  const fifteen = new GameOfFifteen(undefined, { size: 5, seed: 'xyz' });
  fifteen.start();
  fifteen.move('right', 4);
  await page.locator('.field-cell').nth(20).tap();
  await player.expectBoard(fifteen.getState());

  await player.button('2048').tap();
  await player.expectBoard(game.getState());
  await player.button(/Board size/).tap();
  await player.button(/Fifteen 5×5/).tap();
  await player.expectBoard(fifteen.getState());
  await expect(page.locator('.game-score')).toHaveText('4');
});

test("Fifteen's clock starts at the first move and stops while the app is hidden", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open('?game=fifteen&seed=abc');
  await page.locator('.button.start').tap();
  await page.clock.fastForward('10:00');
  await player.press('right');
  await page.clock.fastForward('02:00');
  await expect(page.getByRole('timer')).toHaveText(/^2:[0-2]\d$/);
  await player.setHidden(true);
  await page.clock.fastForward('30:00');
  await player.setHidden(false);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^2:[0-4]\d$/);
});

test('settings take effect and last', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    Object.defineProperty(navigator, 'userAgent', { value: 'Android' });
    navigator.vibrate = () => window.felt.push('tick');
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (...call) => window.felt.push('note') && Reflect.apply(...call),
    });
  });
  await player.open('?board=8,8,0/16,0,0/0,0,0');
  await player.swipe('left');
  await expect.poll(() => page.evaluate(() => window.felt)).toEqual(['tick']);
  await player.sheet('Settings');
  await player.button('Dark').tap();
  for (const name of ['Sound', 'Haptics', 'Arrow buttons']) await page.getByRole('switch', { name }).tap();

  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(18, 20, 28)');
  await expect(page.locator('meta[name="theme-color"]').first()).toHaveAttribute('content', '#12141c');
  await page.waitForSelector('[data-drawn="true"]');
  await player.button('Move up').tap();
  await expect(page.locator('.game-score')).toHaveText('48');
  await expect.poll(() => page.evaluate(() => window.felt)).toEqual(['note']);
});
