import { expect, test } from './support/fixtures.ts';
import { Hands } from './support/hands.ts';

const gridOf = (text) => text.split('/').map((row) => row.split(',').map(Number));

/** Two rows are finished, and lie in line with the gap. The hint moves 14 down. */
const START = gridOf('1,2,3,4/5,6,7,8/9,14,10,11/13,0,15,12');
const OBEYED = gridOf('1,2,3,4/5,6,7,8/9,0,10,11/13,14,15,12');

for (const hasSpeedControls of [false, true]) {
  test(`every way of obeying a hint makes its move${hasSpeedControls ? ', with Speed controls' : ''}`, async ({
    player,
    page,
  }) => {
    await player.open(`?board=${START.join('/')}`);
    await page.waitForSelector('.board[data-drawn="true"]');
    await player.sheet('Settings');
    await page.getByRole('switch', { name: 'Arrow buttons' }).tap();
    if (hasSpeedControls) await page.getByRole('switch', { name: 'Speed controls' }).tap();
    await player.button('Close').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const hands = await Hands.on(page);
    const arrow = '.move-mark.better';
    const swipeFrom = (cell) => () => hands.drag(hands.over(cell), 0, hands.board.width / 4);
    const ways = {
      'a swipe from the top of the column': swipeFrom([1, 2]),
      'a swipe from a tile beside the gap': swipeFrom([4, 3]),
      'a swipe from a tile out of line': swipeFrom([2, 4]),
      'a swipe from off the board': swipeFrom([-0.5, 2]),
      'a drag of the marked tile': swipeFrom([3, 2]),
      'a tap on the marked tile': () => hands.tap(hands.over([3, 2])),
      'a tap on the tip of the arrow, in the gap': () => hands.tap(hands.over([3.62, 2])),
      'the arrow button': () => player.button(/^Move down$/i).tap(),
      'the key': () => player.press('down'),
      'a mouse that crosses other tiles': async () => {
        for (const cell of [
          [4, 4],
          [4, 3],
          [3, 3],
          [3, 2],
        ]) {
          const { x, y } = hands.over(cell);
          await page.mouse.move(x, y);
        }
        if (!hasSpeedControls) await page.mouse.down().then(() => page.mouse.up());
      },
    };
    for (const [name, obey] of Object.entries(ways)) {
      await test.step(name, async () => {
        await player.press('?');
        await expect(page.locator(arrow)).toBeVisible();
        await obey();
        await player.expectBoard(OBEYED);
        await player.press('u');
        await player.expectBoard(START);
      });
    }
  });
}
