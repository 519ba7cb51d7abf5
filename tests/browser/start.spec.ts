import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';

/** Opens the page, with storage read but the app's script held back, and returns a function that lets it in. */
async function openWithoutScript({ page, url }) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/index-.*\.js$/, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => document.readyState)).toBe('interactive');
  expect(await page.evaluate(async () => (await globalThis.readAhead) !== null)).toBe(true);
  return release;
}

test('no hook is in the page before it shows the saved game', async ({ player, page }) => {
  const game = await player.playSeeded('hooks', 12);
  const release = await openWithoutScript(player);
  expect(await page.$$('.button, .game-score, .message, .field-cell')).toEqual([]);
  release();
  expect(await page.locator('.game-score').textContent()).toBe(String(game.getScore()));
});

for (const address of ['?seed=ahead', '?game=fifteen&size=5&seed=ahead']) {
  test(`the first board needs no more than the page has read ahead: ${address}`, async ({ player, page }) => {
    await player.open(address);
    await page.locator('.button.start').tap();
    await player.press('left', 'up', 'right');
    const grid = await player.grid();
    const release = await openWithoutScript(player);
    await page.evaluate(() => {
      window.readsBeforeBoard = 0;
      IDBDatabase.prototype.transaction = new Proxy(IDBDatabase.prototype.transaction, {
        apply(...call) {
          if (!document.querySelector('.field-cell')) window.readsBeforeBoard++;
          return Reflect.apply(...call);
        },
      });
    });
    release();
    await player.expectBoard(grid);
    expect(await page.evaluate(() => window.readsBeforeBoard)).toBe(0);
  });
}

test('moves that another tab makes while the script loads are taken up', async ({ player, otherTab }) => {
  const { game, moves } = rehearse('meanwhile', 9);
  await player.playSeeded('meanwhile', 5);
  const late = await otherTab();
  const release = await openWithoutScript(late);
  await player.press(...moves.slice(5));
  await (await (await otherTab()).open()).expectBoard(game.getState());
  release();
  await late.expectBoard(game.getState());
});

test('a game that was read ahead but not shown is read afresh when it is wanted', async ({
  player,
  otherTab,
}) => {
  const { game, moves } = rehearse('unshown', 9);
  await player.playSeeded('unshown', 5);
  const deaf = await otherTab();
  await deaf.ignoreOtherTabs();
  await deaf.open('?seed=another');
  await deaf.button(/Bring back/).waitFor();
  await player.press(...moves.slice(5));
  await (await (await otherTab()).open()).expectBoard(game.getState());
  await deaf.button(/Bring back/).tap();
  await deaf.expectBoard(game.getState());
});

test('a sheet that cannot be fetched is reported, and the game plays on', async ({ player, page }) => {
  const { game, moves } = rehearse('sheetless', 4);
  await page.route(/Sheets-.*\.js$/, (route) => route.abort());
  await player.playSeeded('sheetless', 2);
  await player.button('Menu').tap();
  await expect(player.notice).toContainText('Could not load that part of the app');
  await player.press(...moves.slice(2));
  await player.expectBoard(game.getState());
});

test('the typeface comes with the page', async ({ player, page }) => {
  await player.open();
  const faces = await page.evaluate(() => [...document.fonts].map((face) => `${face.weight} ${face.status}`));
  expect(faces).toEqual(['400 loaded', '600 loaded']);
});

test('the built page runs no script and takes no style but its own', async ({ page, site, watch }) => {
  await page.goto(site.url);
  const refused = await page.evaluate(async () => {
    const directives = [];
    addEventListener('securitypolicyviolation', (event) => directives.push(event.effectiveDirective));
    for (const tag of ['script', 'style', 'iframe']) {
      const text = { textContent: '/* planted */', ...(tag === 'iframe' && { src: 'licences.txt' }) };
      document.body.append(Object.assign(document.createElement(tag), text));
    }
    for (let waits = 0; directives.length < 3 && waits < 100; waits++)
      await new Promise(requestAnimationFrame);
    return directives.sort();
  });
  expect(refused).toEqual(['frame-src', 'script-src-elem', 'style-src-elem']);
  await expect.poll(() => watch.faults.length).toBe(3);
  watch.faults.length = 0;
});
