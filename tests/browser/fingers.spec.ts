import { STEPS } from '../../src/board/direction.ts';
import { GameOfFifteen } from '../../src/index.ts';
import { loadFifteenSolver } from '../../src/modules/coach.ts';
import { expect, test } from './support/fixtures.ts';
import { Hands } from './support/hands.ts';
import { rehearse } from './support/player.ts';

test.use({ reducedMotion: 'no-preference' });

const GAP_FIRST = '0,1,2,3/5,6,7,4/9,10,11,8/13,15,12,14';
const TILE_MS = 1000 / 15;

const textOf = (grid) => grid.join('/');
const expectTiles = (player, text) => expect.poll(async () => textOf(await player.grid())).toBe(text);

async function openFifteen(player, board, { hasSpeedControls = false } = {}) {
  await player.open(`?board=${board}`);
  await player.page.waitForSelector('.board[data-drawn="true"]');
  if (hasSpeedControls) {
    await player.sheet('Settings');
    await player.page.getByRole('switch', { name: 'Speed controls' }).tap();
    await player.button('Close').tap();
    await expect(player.page.getByRole('dialog')).toHaveCount(0);
  }
  return Hands.on(player.page);
}

test('under a resting thumb, swipes move and buttons work, and the thumb presses nothing', async ({
  player,
}) => {
  const { game, moves } = rehearse('thumb', 4);
  await player.playSeeded('thumb', 1);
  const hands = await Hands.on(player.page);
  await player.page.waitForSelector('.board[data-drawn="true"]');
  await hands.land('thumb', await player.centreOf('.button.restart'));
  for (const [rows, columns] of moves.slice(1).map((move) => STEPS[move])) {
    await hands.drag(hands.over([2, 2]), 40 * columns, 40 * rows);
  }
  await player.expectBoard(game.getState());
  await hands.tap(await player.centreOf('.undo'));
  await hands.lift('thumb');
  game.undo();
  await player.expectBoard(game.getState());
});

test('a drag towards the gap slides its tile and those between as one turn', async ({ player }) => {
  const hands = await openFifteen(player, GAP_FIRST);
  await hands.drag(hands.over([1, 4]), -40, 0);
  await expectTiles(player, '1,2,3,0/5,6,7,4/9,10,11,8/13,15,12,14');
  await player.press('u');
  await expectTiles(player, GAP_FIRST);
  await hands.drag(hands.over([3, 3]), -40, 0);
  await expectTiles(player, '1,0,2,3/5,6,7,4/9,10,11,8/13,15,12,14');
});

test("a tile slides for a screen reader's click, and for a touch on the line beside it", async ({
  player,
  page,
}) => {
  const hands = await openFifteen(player, GAP_FIRST);
  await page.locator('.field-cell--1').dispatchEvent('click', { detail: 1 });
  await expectTiles(player, '1,0,2,3/5,6,7,4/9,10,11,8/13,15,12,14');
  await hands.tap(hands.over([1.48, 3]));
  await expectTiles(player, '1,2,0,3/5,6,7,4/9,10,11,8/13,15,12,14');
});

test.describe('with Speed controls', () => {
  test('a tile slides at the touch, skipped cells count, and the gesture is no swipe too', async ({
    player,
    page,
  }) => {
    const hands = await openFifteen(player, GAP_FIRST, { hasSpeedControls: true });
    await hands.land('finger', hands.over([1, 2]));
    await expectTiles(player, '1,0,2,3/5,6,7,4/9,10,11,8/13,15,12,14');
    await hands.move('finger', hands.over([1, 4]));
    await hands.move('finger', hands.over([3, 4]));
    await hands.lift('finger');
    await expectTiles(player, '1,2,3,4/5,6,7,8/9,10,11,0/13,15,12,14');
    await expect(page.locator('.game-score')).toHaveText('5');

    await hands.drag(await player.centreOf('.undo'), 0, -30);
    await player.press('right');
    await expectTiles(player, '1,2,3,4/5,6,7,8/9,10,11,14/13,15,0,12');
  });

  test('a mouse slides tiles as it hovers and as it drags, until they are switched off', async ({
    player,
    page,
  }) => {
    const hands = await openFifteen(player, GAP_FIRST, { hasSpeedControls: true });
    const point = (cell) => page.mouse.move(hands.over(cell).x, hands.over(cell).y);
    await point([1, 2]);
    await point([1, 4]);
    await page.mouse.down();
    await point([3, 4]);
    await page.mouse.up();
    await expect(page.locator('.game-score')).toHaveText('5');

    await player.sheet('Settings');
    await page.getByRole('switch', { name: 'Speed controls' }).tap();
    await player.button('Close').tap();
    await point([3, 1]);
    await player.press('down');
    await expectTiles(player, '1,2,3,4/5,6,7,0/9,10,11,8/13,15,12,14');
  });

  test("Space deals the next board and presses no button, and during a solve is the button's own", async ({
    player,
    page,
  }) => {
    const hands = await openFifteen(player, '1,2,3/4,5,6/7,0,8', { hasSpeedControls: true });
    await hands.tap(hands.over([3, 3]));
    await expect(page.locator('.game-score')).toHaveText('1');
    await player.button('Menu').focus();
    // The second is the key's repeating.
    for (const act of ['down', 'down', 'up']) await page.keyboard[act]('Space');
    await expect(page.locator('.game-score')).toHaveText('0');
    const deal = await player.grid();
    expect(deal.flat().filter(Boolean)).toHaveLength(8);
    expect(await page.evaluate(() => history.state)).toBeNull();

    await player.button('Menu').press('Space');
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await player.grid()).toEqual(deal);
  });
});

test.describe('at 15 tiles a second, with the processor slowed four times, no move is lost', () => {
  /** Two thumbs by turns, each landing before the other lifts. */
  const byThumbs = (hands, path) =>
    path.flatMap((cell, index) => [
      [index * TILE_MS, () => hands.land(index % 2, hands.over(cell))],
      [(index + 1.5) * TILE_MS, () => hands.lift(index % 2)],
    ]);

  /** One finger, sampled out of step with the cells. */
  function byTrace(hands, path) {
    const steps = [[0, () => hands.land('finger', hands.over(path[0]))]];
    for (let along = 0.3; along < path.length; along += 0.3) {
      const [from, to = from] = path.slice(Math.floor(along));
      const place = from.map((index, axis) => index + (to[axis] - index) * (along % 1));
      steps.push([along * TILE_MS, () => hands.move('finger', hands.over(place))]);
    }
    return [...steps, [path.length * TILE_MS, () => hands.lift('finger')]];
  }

  for (const [name, script, hasSpeedControls] of [
    ['a trace', byTrace, true],
    ['two overlapping thumbs', byThumbs, false],
    ['two overlapping thumbs with Speed controls', byThumbs, true],
  ]) {
    test(`by ${name}`, async ({ player, page }) => {
      const game = new GameOfFifteen(undefined, { seed: 'speed' });
      game.start();
      const deal = game.getState();
      const { moves } = (await loadFifteenSolver()).solve(deal, { method: 'rows' });
      const path = moves.map((move) => {
        game.move(move);
        const gap = game.getState().flat().indexOf(0);
        return [Math.floor(gap / 4) + 1, (gap % 4) + 1];
      });

      const hands = await openFifteen(player, textOf(deal), { hasSpeedControls });
      await hands.devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await hands.perform(script(hands, path));
      await player.expectBoard(game.getState());
      await expect(page.locator('.game-score')).toHaveText(String(moves.length));
    });
  }
});
