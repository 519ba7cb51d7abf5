import { catalogueOf, ENGLISH, moduleOf, TAGS } from '../../scripts/build/catalogues.ts';
import { expect, test } from './support/fixtures.ts';
import { faultsOfLayout } from './support/layout.ts';
import { test as withReleases } from './support/releases.ts';
import { tour } from './support/screens.ts';

test.use({ viewport: { width: 320, height: 568 } });

const languagesFetched = (site) => [
  ...new Set(site.requests.flatMap((file) => file.match(/languages\/[a-z]+/) ?? [])),
];

test('every screen fits a small phone in every language', async ({ player, page }) => {
  test.slow();
  const switchTo = async (value) => {
    // As another tab tells of a setting, so that whatever is on screen stays there.
    const tell = (news) => new BroadcastChannel('tileslide').postMessage(news);
    await page.evaluate(tell, { about: 'value', store: 'preferences', key: 'setting/language', value });
    await page.waitForSelector(`html[lang="${value}"]`);
  };
  await tour(player, async (screen) => {
    for (const tag of [...TAGS.filter((other) => other !== 'en'), 'en']) {
      await switchTo(tag);
      expect.soft(await page.evaluate(faultsOfLayout), `${screen} in ${tag}`).toEqual([]);
    }
  });
});

test.describe('in a stretched pseudo-language', () => {
  // It stands in for Russian, so that dates and lists have no Latin letters either.
  test.use({ locale: 'ru' });
  const LOOK_ALIKES = 'аъсденгпіјкӏмиорфязтцѵшхуч';
  const disguised = (word) =>
    [...word.toLowerCase()].map((letter) => LOOK_ALIKES[letter.charCodeAt(0) - 97]).join('');
  const pseudo = (text) =>
    text.replace(/[a-z]+/gi, (word) => disguised(word + word.slice(0, Math.floor(word.length / 4))));

  function latinWords() {
    const found = [];
    for (const element of document.querySelectorAll('main, main *')) {
      // Each language's name is in its own letters.
      if (element.matches('option[lang]')) continue;
      const own = [...element.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE)
        .map(({ data }) => data);
      const named = ['aria-label', 'aria-valuetext', 'title', 'placeholder'].map(
        (name) => element.getAttribute(name) ?? '',
      );
      found.push(...[...own, ...named].filter((text) => /[a-z]/i.test(text)));
    }
    return found;
  }

  test('every word of every screen is from the catalogue, and none is clipped', async ({ player, page }) => {
    const body = moduleOf(Object.entries(ENGLISH), pseudo);
    await page.route(/languages\/ru-/, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
    const words = Object.fromEntries(Object.entries(ENGLISH).map(([id, message]) => [id, pseudo(message)]));
    const look = async (screen) =>
      expect
        .soft([...(await page.evaluate(latinWords)), ...(await page.evaluate(faultsOfLayout))], screen)
        .toEqual([]);
    await tour(player, look, words);
  });
});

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
