import { expect, test } from './support/fixtures.ts';

const SMALL_GAME = '?board=2,2,0/0,0,0/0,0,0';

test.describe('installed, with the user agent of an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' });

  test('a backup goes through the share sheet', async ({ player, page }) => {
    await page.addInitScript(() => {
      navigator.standalone = true;
      navigator.share = async ({ files: [file] }) => {
        window.shared = { name: file.name, text: await file.text() };
      };
    });
    await player.playSeeded('shared', 2);
    await player.sheet('Open & back up');
    await player.button('Save a backup').tap();
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual({ name: expect.stringMatching(/backup.*\.json$/), text: expect.stringContaining('"shared"') });
  });
});

test('sound that starts only inside a tap is unlocked by one, and earlier notes are dropped', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (...call) => ++window.notes && Reflect.apply(...call),
    });
    const unlocked = Promise.withResolvers();
    AudioContext.prototype.resume = () => {
      window.isUnlocked ||= window.event?.type === 'touchend';
      if (window.isUnlocked) unlocked.resolve();
      return unlocked.promise;
    };
  });
  await (await player.open(SMALL_GAME)).sheet('Settings');
  await page.getByRole('switch', { name: 'Sound' }).tap();
  await Promise.all([page.waitForResponse(/sounds-/), player.open()]);
  await page.waitForSelector('[data-drawn="true"]');

  await player.press('right', 'down');
  // Long enough for their notes to go stale.
  await page.waitForTimeout(300);
  await page.locator('.game-score').tap();
  await page.waitForFunction(() => window.isUnlocked);
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await player.press('left');
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(1);
});

test('the screen stays on while a replay plays', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await player.playSeeded('awake', 30);
  await expectLocks(0);
  await player.sheet('History');
  await page.locator('.game-row').tap();
  await player.button('Watch').tap();
  await player.button('Play').tap();
  await expectLocks(1);
  await player.button('Pause').tap();
  await expectLocks(0);
});

for (const [browser, lacking] of [
  ['Safari 16.3', 'DecompressionStream'],
  ['Chrome 107', 'dvh'],
  ['Firefox 113', 'text-security'],
]) {
  test(`a browser that lacks what ${browser} does gets a sentence, and nothing starts`, async ({
    page,
    site,
  }) => {
    await page.addInitScript((feature) => {
      delete window[feature];
      CSS.supports = (...declaration) => !declaration.join().includes(feature);
    }, lacking);
    await page.goto(site.url);
    await expect(page.locator('#too-old')).toBeVisible();
    await page.waitForLoadState('networkidle');
    await expect(page.locator('.screen')).toHaveCount(0);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
}
