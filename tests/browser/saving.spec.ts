import { readFileSync } from 'node:fs';
import { parseLog, replay } from '../../src/index.ts';
import { dumpDatabase, plantDatabase } from './support/database.ts';
import { expect, test } from './support/fixtures.ts';
import { rehearse } from './support/player.ts';

async function exportedGames(player) {
  await player.sheet('History');
  await player.page.locator('.game-row').first().waitFor();
  const games = [];
  for (const row of await player.page.locator('.game-row').all()) {
    await row.tap();
    games.push(replay(parseLog(await player.download('Export'))));
  }
  return games;
}

test('undo, a reload and the same move give the same tile, and redo survives too', async ({
  player,
  page,
}) => {
  const { moves } = rehearse('steady', 6);
  const game = await player.playSeeded('steady', 6);
  await player.press('u', 'u');
  await player.open();
  await player.button('Redo').tap();
  await player.press(moves[5]);
  await player.expectBoard(game.getState());
  await expect(page.locator('.game-score')).toHaveText(String(game.getScore()));
});

test('a move is there after the page ends during its animation', async ({ player, otherTab }) => {
  const { game, moves } = rehearse('killed', 9);
  await player.page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.playSeeded('killed', 8);
  await player.press(moves[8]);
  await player.page.close();
  await (await (await otherTab()).open()).expectBoard(game.getState());
});

test('a lost board is still there after a reload', async ({ player, page }) => {
  const game = await player.playSeeded('lost', Infinity);
  await player.open();
  await player.expectBoard(game.getState());
  await expect(page.locator('.message-lose')).toBeVisible();
});

test('one tap brings a game back after Restart or an address, even after a reload', async ({
  player,
  page,
}) => {
  const game = await player.playSeeded('stray', 30);
  await page.locator('.button.restart').tap();
  await player.open();
  await player.button(/Bring back/).tap();
  await player.expectBoard(game.getState());

  await player.open('?board=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0');
  await player.button(/Bring back/).tap();
  await player.expectBoard(game.getState());
});

test("open tabs follow each other's moves and restarts", async ({ player, otherTab }) => {
  const { game, moves } = rehearse('tabs', 12);
  await player.playSeeded('tabs', 6);
  const other = await (await otherTab()).open();
  await other.press(...moves.slice(6));
  await player.expectBoard(game.getState());
  await player.page.locator('.button.restart').tap();
  await expect(other.page.locator('.button.start')).toBeEnabled();
});

test('a record cut short resumes from its last good turn, and is kept for export', async ({ player }) => {
  await player.playSeeded('damage', 12);
  const stores = await dumpDatabase(player);
  stores.segments[0][1].moves.length = 7;
  await plantDatabase(player, stores);
  await player.open();
  await expect(player.notice).toContainText('damaged');
  await player.expectBoard(rehearse('damage', 7).game.getState());
  await player.sheet('Open & back up');
  const [damaged] = JSON.parse(await player.download('Export damaged data'));
  expect(damaged.segments).toEqual([stores.segments[0][1]]);
});

const FAILURES = {
  denied: [
    /not letting Tileslide save/,
    () =>
      Object.defineProperty(window, 'indexedDB', {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      }),
  ],
  full: [
    /Storage is full/,
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    },
  ],
};

for (const [name, [message, sabotage]] of Object.entries(FAILURES)) {
  test(`with storage ${name}, play goes on, the player is told once, and export works`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(sabotage);
    const { game, moves } = rehearse('failing', 10);
    await player.playSeeded('failing', 5);
    await expect(player.notice).toContainText(message);
    await player.button('Dismiss').tap();
    await player.press(...moves.slice(5));
    await page.locator('.button.restart').tap();
    const [exported] = await exportedGames(player);
    expect(exported.getState()).toEqual(game.getState());
    await expect(player.notice).toHaveCount(0);
  });
}

test("a later version's data is left untouched", async ({ player }) => {
  const stores = { future: [['key', { some: 'thing' }]] };
  await plantDatabase(player, stores, 5);
  await player.playSeeded('later', 5);
  await expect(player.notice).toContainText('later version');
  expect(await dumpDatabase(player)).toEqual(stores);
});

test('persistent storage is asked for once a game is decided', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await player.open('?board=1,2,3/4,5,6/0,7,8');
  await player.press('left');
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await player.press('left');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test('stored data of version 1 opens whole', async ({ player, page }) => {
  const fixture = (name) =>
    JSON.parse(readFileSync(new URL(`../fixtures/storage/${name}`, import.meta.url), 'utf8'));
  await plantDatabase(player, fixture('database-v1.json'), 1);
  await player.open();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(player.button('Redo')).toBeEnabled();
  await player.sheet('Open & back up');
  const { games, preferences } = fixture('backup-v1.json');
  expect(JSON.parse(await player.download('Save a backup'))).toMatchObject({
    preferences,
    games: games.map(({ notes: { id }, ...game }) => ({ ...game, notes: { id } })),
  });
  await expect(player.notice).toHaveCount(0);
});

test.describe('with the user agent of an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' });

  test('a player is told how to keep their games once they have some, and only once', async ({
    player,
    page,
  }) => {
    await player.playSeeded('safari', 10);
    await page.waitForSelector('[data-drawn="true"]');
    await expect(player.notice).toHaveCount(0);
    await player.rush(rehearse('safari', 60).moves.slice(10));
    await expect(player.notice).toContainText('Save a backup to keep them');
    await player.button('Backup').tap();
    await expect(player.button('Save a backup')).toBeVisible();
    expect((await dumpDatabase(player)).preferences).toContainEqual(['told/storage', true]);
  });
});
