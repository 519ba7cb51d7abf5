// The longest tests. Files run in the order of their names, so these start early and leave no worker idle at the end.
import axe from 'axe-core';
import { ENGLISH, moduleOf, TAGS } from '../../scripts/build/catalogues.ts';
import { expect, test } from './support/fixtures.ts';
import { faultsOfLayout } from './support/layout.ts';
import { TOUR, walk } from './support/screens.ts';

const PHONE = { width: 390, height: 844 };
const SMALL_PHONE = { width: 320, height: 568 };
const NOTCH = { top: 47, bottom: 34 };
const SIZES = [
  { width: 280, height: 568 },
  { width: 568, height: 320 },
  { width: 360, height: 330 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
  PHONE,
];
const THEMES = {
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
  'dark, more contrast': { colorScheme: 'dark', contrast: 'more' },
  'light, more contrast': { colorScheme: 'light', contrast: 'more' },
  light: { colorScheme: 'light', contrast: 'no-preference' },
};

test.describe.configure({ timeout: 270_000 });

async function expectFit(page, where) {
  expect.soft(await page.evaluate(faultsOfLayout), where).toEqual([]);
}

/** Runs in the page. It speaks as another tab that tells of a setting, so that what is on screen stays there. */
async function switchLanguage(value) {
  const news = { about: 'values', store: 'preferences', entries: [['setting/language', value]] };
  new BroadcastChannel('tileslide').postMessage(news);
  await new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      if (document.documentElement.lang === value) setTimeout(resolve, 0, observer.disconnect());
    }).observe(document.documentElement, { attributeFilter: ['lang'] }),
  );
}

async function checkLanguages(page, screen) {
  await page.setViewportSize(SMALL_PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: NOTCH });
  for (const tag of [...TAGS.filter((other) => other !== 'en'), 'en']) {
    await page.evaluate(switchLanguage, tag);
    await expectFit(page, `${screen} in ${tag}`);
    if (tag === 'de') await checkLargeText(page, `${screen} in German on a small phone`);
  }
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: {} });
  await devtools.detach();
}

async function checkSizes(page, screen) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectFit(page, `${screen} at ${size.width}×${size.height}`);
  }
}

async function checkLargeText(page, screen) {
  const devtools = await page.context().newCDPSession(page);
  const setTextSize = async (standard) => {
    await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);
  };
  await setTextSize(32);
  await expectFit(page, `${screen} with text of twice the size`);
  await setTextSize(16);
  await devtools.detach();
}

async function checkAccess(page, screen) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};undefined`);
  for (const [theme, media] of Object.entries(THEMES)) {
    await page.emulateMedia(media);
    // Themes differ in their colours alone.
    const rules = theme === 'light' ? {} : { runOnly: ['color-contrast'] };
    const faults = await page.evaluate(async (options) => {
      await new Promise(requestAnimationFrame);
      const { violations } = await window.axe.run({ resultTypes: ['violations'], ...options });
      return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ html }) => html)}`);
    }, rules);
    expect.soft(faults, `${screen}, ${theme}`).toEqual([]);
  }
}

test.describe('every screen fits in every language, size and text size, and axe finds nothing in any theme', () => {
  for (const [name, leg] of Object.entries(TOUR)) {
    test(name, ({ player, page }) =>
      walk(leg, player, async (screen) => {
        // The sizes end on a phone, where the rest are checked.
        for (const check of [checkLanguages, checkSizes, checkLargeText, checkAccess]) {
          await check(page, screen);
        }
      }),
    );
  }
});

test.describe('in a stretched pseudo-language, every word is from the catalogue, and none is clipped', () => {
  // It stands in for Russian, so that dates and lists have no Latin letters either.
  test.use({ locale: 'ru', viewport: SMALL_PHONE });
  const LOOK_ALIKES = 'аъсденгпіјкӏмиорфязтцѵшхуч';
  const disguised = (word) =>
    [...word.toLowerCase()].map((letter) => LOOK_ALIKES[letter.charCodeAt(0) - 97]).join('');
  const pseudo = (text) =>
    text.replace(/[a-z]+/gi, (word) => disguised(word + word.slice(0, Math.floor(word.length / 4))));

  function latinWords() {
    const found = [];
    for (const element of document.querySelectorAll('main, main *')) {
      // Each language's name is in its own letters, and licences and tiles such as 131K are not translated.
      if (element.matches('option[lang], .licences, .tile-keys [style]')) continue;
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

  for (const [name, leg] of Object.entries(TOUR)) {
    test(name, async ({ player, page }) => {
      const body = moduleOf(Object.entries(ENGLISH), pseudo);
      await page.route(/languages\/ru-/, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
      const words = Object.fromEntries(Object.entries(ENGLISH).map(([id, message]) => [id, pseudo(message)]));
      const look = async (screen) => {
        expect.soft(await page.evaluate(latinWords), screen).toEqual([]);
        await expectFit(page, screen);
      };
      await walk(leg, player, look, words);
    });
  }
});
