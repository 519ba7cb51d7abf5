import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { precachedFiles } from '../../scripts/bench/app/bytes.ts';
import { expect } from './support/fixtures.ts';
import { languageFile, test } from './support/releases.ts';

const expectRelease = ({ page }, release) =>
  expect(page.locator('meta[name="release"]')).toHaveAttribute('content', String(release));

const cacheNames = async ({ page }) =>
  (await page.evaluate(() => caches.keys())).filter((name) => name.includes('precache'));

const cachedFiles = async (player) =>
  player.page.evaluate(
    async (names) => {
      const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return all.flat().map(({ url }) => url.replace(location.href, ''));
    },
    await cacheNames(player),
  );

const cachedLanguages = async (player) =>
  (await cachedFiles(player)).filter((file) => file.includes('languages')).sort();

const expectWholePrecache = (player) =>
  expect.poll(async () => (await cachedFiles(player)).length).toBe(precachedFiles().length);

async function devtools({ page }, command, options) {
  await (await page.context().newCDPSession(page)).send(command, options);
}

const expireHttpCache = (player) => devtools(player, 'Network.clearBrowserCache');

async function goOffline(player, site) {
  await site.stop();
  await expireHttpCache(player);
}

/** Has the browser look for a new version, and tells how its installing ended. */
const tryUpdate = ({ page }) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

async function acceptUpdate(player, release) {
  await player.setHidden(false);
  await player.button('Update').tap();
  await expectRelease(player, release);
}

async function expectMenuAndHint(player) {
  await player.button('Hint').tap();
  await expect(player.page.locator('.hint')).toContainText(/up|down|left|right/i);
  await player.button('Menu').tap();
  await expect(player.page.getByRole('dialog')).toContainText('History');
}

/** Time for the page and the worker to talk, where the right outcome is that nothing shows. */
const SETTLING_MS = 500;
const SMALL_GAME = '?board=2,2,0/0,0,0/0,0,0';

test('a new version is offered, never forced, and keeps the game', async ({ player, otherTab, site }) => {
  const game = await player.playSeeded('update', 6);
  await player.waitUntilOffline();
  const other = await (await otherTab()).open();

  await site.publish(2);
  await expireHttpCache(player);
  const before = site.requests.length;
  await player.setHidden(false);
  await expect(player.notice).toContainText('new version');
  await expectRelease(player, 1);
  expect(site.requests.slice(before).filter((file) => file.includes('pixi'))).toEqual([]);

  await player.button('Update').tap();
  await expectRelease(player, 2);
  await player.expectBoard(game.getState());
  await expect(other.notice).toContainText('new version');
  await expectRelease(other, 1);

  await goOffline(player, site);
  await expectRelease(await other.open(), 2);
  await other.expectBoard(game.getState());
});

test('a sign-in page is never installed as a new version', async ({ player, site }) => {
  await (await player.open()).waitUntilOffline();
  await site.publish(2);
  site.demandSignIn(true);
  expect(await tryUpdate(player)).toBe('redundant');
  await expectRelease(await player.open(), 1);

  // The HTTP cache now holds that page under the new files' names.
  site.demandSignIn(false);
  await expect(async () => {
    await player.setHidden(false);
    await expect(player.notice).toContainText('new version', { timeout: 3000 });
  }).toPass();
  await acceptUpdate(player, 2);
  await goOffline(player, site);
  await expectMenuAndHint(await player.open(SMALL_GAME));
});

test('deleted caches fill again at the next visit, though not with a sign-in page', async ({
  player,
  page,
  site,
}) => {
  await (await player.open()).waitUntilOffline();
  site.demandSignIn(true);
  await expireHttpCache(player);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Sign in');

  site.demandSignIn(false);
  await expectWholePrecache(await player.open());
  await goOffline(player, site);
  await expectMenuAndHint(await player.open(SMALL_GAME));
});

for (const [when, goOn] of [
  ['at once', () => {}],
  ['after a reload', (player) => player.open()],
]) {
  test(`cleared storage offers no new version, and is ready for offline use ${when}`, async ({
    player,
    page,
    site,
  }) => {
    await (await player.open()).waitUntilOffline();
    await (await player.open()).page.waitForSelector('[data-drawn="true"]');
    await page.waitForTimeout(SETTLING_MS);
    const { origin } = new URL(site.url);
    await devtools(player, 'Storage.clearDataForOrigin', {
      origin,
      storageTypes: 'service_workers,cache_storage',
    });
    await goOn(player);
    await page.waitForTimeout(SETTLING_MS);
    expect(await player.notice.allTextContents()).toEqual([]);
    await expectWholePrecache(player);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await page.waitForTimeout(SETTLING_MS);
    expect(await player.notice.allTextContents()).toEqual([]);
    await goOffline(player, site);
    await expectRelease(await player.open(), 1);
  });
}

test('a page from before storage was cleared is told of a version that is really new', async ({
  player,
  page,
  site,
}) => {
  await (await player.open()).waitUntilOffline();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
  await site.publish(2);
  await acceptUpdate(player, 2);
});

test('a tab keeps the files of its version through updates, and they go when it does', async ({
  player,
  otherTab,
  site,
}) => {
  await (await player.open(SMALL_GAME)).waitUntilOffline();
  const other = await (await otherTab()).open();
  for (const release of [2, 3]) {
    await site.publish(release);
    await acceptUpdate(other, release);
  }
  await expect.poll(() => cacheNames(other)).toHaveLength(2);
  await expireHttpCache(player);
  await expectMenuAndHint(player);
  await expectRelease(player, 1);

  await player.page.close();
  await expectWholePrecache(await other.open());
});

test("the first release's cache goes after an update, and another site's stays", async ({ player, site }) => {
  await (await player.open()).waitUntilOffline();
  const [released, foreign] = [site.url, `${site.url}other/`].map((scope) => `workbox-precache-v2-${scope}`);
  await player.page.evaluate(
    (names) => Promise.all(names.map((name) => caches.open(name))),
    [released, foreign],
  );
  await site.publish(2);
  await acceptUpdate(player, 2);
  await expect.poll(() => cacheNames(player)).toEqual([foreign, expect.stringContaining('tileslide-')]);
});

test('only the languages in use are kept, and an update brings its own of each', async ({
  player,
  page,
  site,
}) => {
  const wordsOf = (...name) =>
    page.evaluate(async (file) => (await import(`./${file}`)).default, languageFile(...name));
  await (await player.open()).waitUntilOffline();
  await page.evaluate(() =>
    navigator.serviceWorker.controller.postMessage({ type: 'KEEP_LANGUAGE', tag: 'nl-BE' }),
  );
  expect(await wordsOf('eo', 1)).toBe('eo 1');
  await expect.poll(() => cachedLanguages(player)).toEqual([languageFile('eo', 1), languageFile('nl-BE', 1)]);

  await site.publish(2);
  writeFileSync(join(site.folder, languageFile('nl-BE', 2)), '<h1>Sign in</h1>');
  expect(await tryUpdate(player)).toBe('redundant');
  await site.publish(2);
  expect(await tryUpdate(player)).toBe('installed');
  await goOffline(player, site);
  await acceptUpdate(player, 2);
  expect([await wordsOf('eo', 2), await wordsOf('nl-BE', 2)]).toEqual(['eo 2', 'nl-BE 2']);
  expect(site.requests.filter((file) => file.includes('/la-'))).toEqual([]);
});
