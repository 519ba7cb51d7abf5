import { expect, test } from './support/fixtures.ts';
import { faultsOfLayout } from './support/layout.ts';

const SEVEN_LOCKED = '16384,8192,4096,2048/1024,512,256,2/0,0,2,2/0,0,0,0';

test('a flood of changes stays within the calls to the history that WebKit allows', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = [];
    for (const name of ['pushState', 'replaceState', 'go']) {
      History.prototype[name] = new Proxy(History.prototype[name], {
        apply: (...call) => calls.push(performance.now()) && Reflect.apply(...call),
      });
    }
  });
  await player.open('?solve=1,2,3/4,5,6/0,7,8');
  await expect(page.locator('.solver')).toHaveAttribute('data-state', 'advising');
  await player.rush(Array.from({ length: 251 }, (_, step) => (step % 2 ? 'right' : 'left')));
  await player.button('Menu').tap();
  await expect.poll(() => page.evaluate(() => history.state)).toBe(2);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.expectBoard([
    [1, 2, 3],
    [4, 5, 6],
    [7, 0, 8],
  ]);
  await expect(page).toHaveURL(/7,0,8/);
  expect(await page.evaluate(() => calls.filter((at) => at < calls[0] + 10_000).length)).toBeLessThan(100);
});

test('while the browser ignores calls to the history the page goes on, and Back then catches up', async ({
  player,
  page,
}) => {
  await player.open();
  const isIgnored = await page.evaluate(() => {
    for (let call = 0; call < 250; call++) history.replaceState(null, '', `?${call}`);
    return location.search !== '?249';
  });
  expect(isIgnored).toBe(true);
  await player.button('Menu').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(() => history.state)).toBeNull();
  await expect.poll(() => page.evaluate(() => history.state)).toBe(1);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test("Back from the solver ends the work on an endgame's table, and a hint follows", async ({
  player,
  page,
}) => {
  const started = page.waitForEvent('worker');
  await player.open(`?solve=${SEVEN_LOCKED}`);
  const ended = (await started).waitForEvent('close');
  await expect(page.locator('.solver')).toBeVisible();
  await page.goBack();
  await page.locator('.button.start').tap();
  await player.button('Hint').tap();
  await ended;
  await expect(page.locator('.hint')).toContainText(/Left|Right|Up|Down/i);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test.describe(() => {
    test.use({ viewport: { width, height } });

    test(`at ${width}×${height} a warning is whole beside the coach's words and another notice`, async ({
      player,
      page,
    }) => {
      await page.addInitScript(() => {
        const { add } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.add = function (...record) {
          if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
          return add.apply(this, record);
        };
      });
      await player.open();
      await player.button('Play with the coach').tap();
      await player.open('?board=512,64,8,0/16,4,0,0/2,0,0,0/0,0,0,2');
      await page.evaluate(() => (window.isFull = true));
      await player.swipe('right');
      const [warning, words] = [page.locator('.warning p'), page.locator('.think-again')];
      const expectWhole = async () => {
        for (const each of [warning, words]) await expect(each).toBeInViewport({ ratio: 0.99 });
        const [room, last] = await Promise.all([page.locator('.words').boundingBox(), words.boundingBox()]);
        expect(last.y + last.height).toBeLessThanOrEqual(room.y + room.height);
        expect(await page.evaluate(faultsOfLayout)).toEqual([]);
      };
      await expect(warning).toContainText('moves are not being saved');
      await expectWhole();
      await player.paste('{"format":"tileslide"}');
      await expect(player.notice).toHaveCount(2);
      await expectWhole();
    });
  });
}
