import { catalogueOf } from '../../scripts/build/catalogues.ts';
import { expect, test } from './support/fixtures.ts';
import { test as withReleases } from './support/releases.ts';

test.use({ viewport: { width: 320, height: 568 } });

const languagesFetched = (site) => [
  ...new Set(site.requests.flatMap((file) => file.match(/languages\/[a-z]+/) ?? [])),
];

test.describe('with a browser in Austrian German', () => {
  test.use({ locale: 'de-AT', serviceWorkers: 'allow' });
  const [german, japanese] = ['de', 'ja'].map(catalogueOf);

  withReleases(
    'the page is German from its first words, fetches no other language, and stays so offline after an update',
    async ({ player, page, site }) => {
      await page.addInitScript(() =>
        new MutationObserver(() => {
          window.firstWords ??= document.querySelector('main .undo')?.textContent || undefined;
        }).observe(document, { childList: true, subtree: true }),
      );
      await (await player.open()).waitUntilOffline();
      expect(await page.evaluate(() => window.firstWords)).toBe(german['play.undo']);
      await site.publish(2);
      await player.setHidden(false);
      await player.button(german['notice.update']).waitFor();
      expect(languagesFetched(site)).toEqual(['languages/de']);
      await site.stop();
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await player.button(german['notice.update']).tap();
      await page.waitForSelector('meta[name="release"][content="2"]', { state: 'attached' });
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      await expect(page.locator('.undo')).toHaveText(german['play.undo']);
    },
  );

  test.describe('whose language file hangs', () => {
    test.use({ serviceWorkers: 'block' });

    test('the page starts in English, and Settings says so', async ({ player, page }) => {
      await page.route('**/languages/de*', () => {});
      await player.open();
      await expect(page.getByText('Could not load that language.')).toBeVisible();
      await player.button('Menu').tap();
      await player.button('Settings').tap();
      await expect(page.getByRole('combobox')).toHaveValue('en');
    });
  });

  test('Settings names another, at once and for good', async ({ player, page }) => {
    await player.open('?board=8,0,0/0,0,0/0,0,0');
    await player.button(german['play.menu']).tap();
    await player.button(german['sheet.settings']).tap();
    await page.getByRole('combobox').selectOption({ label: '日本語' });
    await expect(page.locator('#sheet-title')).toHaveText(japanese['sheet.settings']);
    await expect(page.locator('.field-cell--8')).toHaveAttribute('aria-label', /[行列]/);
    await player.open();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  });
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar' });

  test('the page runs right to left, and the board and its swipes do not', async ({ player, page }) => {
    await player.open('?board=0,64,0/0,0,0/0,0,0');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await player.swipe('left');
    const [tile, undo, redo] = await Promise.all(
      ['.field-cell--64', '.undo', '.redo'].map((part) => player.centreOf(part)),
    );
    expect([tile.x < 100, undo.x > redo.x]).toEqual([true, true]);
  });
});
