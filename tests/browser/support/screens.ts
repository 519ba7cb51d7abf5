import { expect } from '@playwright/test';
import { ENGLISH } from '../../../scripts/build/catalogues.ts';
import { rehearse } from './player.ts';

const MENU_SHEETS = ['kind', 'daily', 'statistics', 'practice', 'files', 'settings'];
const SCRAMBLE = '1,2,3,4/5,6,7,8/9,10,11,12/0,13,14,15';

/** Thirteen solves of 3×3, each slower than the last, and a game that is one move from solved. */
function backupOfSolves() {
  const LEFT = 2;
  const header = {
    game: 'fifteen',
    size: 3,
    board: [
      [1, 2, 3],
      [4, 5, 6],
      [0, 7, 8],
    ],
  };
  const games = Array.from({ length: 14 }, (_, index) => {
    const ms = 61_230 + 1111 * index;
    const moves = index < 13 ? [LEFT, LEFT] : [LEFT];
    const peaks = index < 13 ? { own: { score: 2, ms } } : {};
    const notes = {
      id: `solve-${index}`,
      imported: false,
      elapsed: ms,
      updatedAt: 1.7e12 + index * 1e8,
      peaks,
    };
    return { notes, header, opening: null, cursor: moves.length, moves, times: [0, ms] };
  });
  return JSON.stringify({
    format: 'tileslide-backup',
    version: 1,
    preferences: { 'current/fifteen/3': 'solve-13' },
    games,
  });
}

async function restoreSolves(player) {
  await player.open();
  await player.paste(backupOfSolves());
  await player.page.locator('.notice:not(:has(progress))').waitFor();
}

/**
 * Every screen of the app, in legs that each begin on a new device. A new screen is one `stop` in a leg, or a new leg.
 * `stop(name, selector)` has the screen checked, and `press(id)` taps the button with that message.
 */
export const TOUR = {
  async Fifteen({ player, page, press, stop, reviewed }) {
    await player.open('?game=fifteen');
    await stop('idle', '.idle-picture');
    await player.open(`?board=${SCRAMBLE}`);
    await player.rush(['down', 'up', 'left', '?']);
    await stop('hint and notice', 'body:has(.notice) .tile-mark');
    await player.rush(['left', 'left']);
    await reviewed('.ending');
    await page.locator('.ending .primary').tap();
    await reviewed('.accuracy');
    await stop('review by rows', '.accuracy');

    await restoreSolves(player);
    await player.open('?game=fifteen&size=3');
    await player.rush(['down', 'up', 'left']);
    await reviewed('.ending');
    await stop('ending of a solve', '.ending');
    await press('play.menu');
    await press('sheet.statistics');
    await page.locator('summary').first().tap();
    await stop("a solver's statistics", 'details[open]');
  },

  async '2048'({ player, page, press, stop, reviewed }) {
    await player.open('?board=131072,16384,2048/4,2,4/2,4,2');
    await stop('won and over', '.ending');

    // So that History lists both games.
    await restoreSolves(player);
    await player.playSeeded('tour', 45);
    await player.press('?');
    await press('coach.autoplay');
    // Slowly, so that the game outlasts the stop.
    await press('play.slow');
    await stop('autoplay', '.autoplaying');
    await press('coach.stop');
    await page.locator('.button.restart').tap();
    await stop('idle with an offer', '.offer');

    await player.open('?seed=tour');
    await player.rush(['up', ...rehearse('tour', Infinity).moves]);
    await reviewed('.ending');
    await stop('ending', '.ending');
    await page.locator('.ending .primary').tap();
    await reviewed('.accuracy');
    await stop('review', '.accuracy');
    await press('practice.begin');
    await stop('practice', '.practice');
    await press('practice.show');
    await stop('the answer', '.move-mark.played');
    while ((await page.locator('.practice').getAttribute('data-state')) !== 'done')
      await press('practice.next');
    await stop('practice done', '.practice');

    await press('play.menu');
    await stop('menu', '.menu');
    for (const sheet of MENU_SHEETS) {
      await press(`sheet.${sheet}`);
      await stop(sheet, `.sheet-${sheet}`);
      await press('sheet.backToMenu');
    }
    await press('sheet.history');
    await page.locator('.game-row').first().tap();
    await stop('history', '.game-row');
    await press('history.watch');
    await stop('viewer', '.viewer-panel');
  },

  async 'help and installing'({ player, page, press, stop }) {
    // Only an iPhone is shown the steps to install.
    await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' }));
    await player.open();
    await press('play.menu');
    await stop('menu with Install', '.menu .primary');
    await press('menu.install');
    await stop('install', '.sheet-install');
    await press('sheet.backToMenu');
    await press('sheet.help');
    await stop('help', '.sheet-help');
    await press('sheet.licences');
    await stop('licences', '.licences:not(:empty)');
  },
};

/** Runs in the page. Notices leave after four seconds or more, which would be in the middle of a stop. */
function dropLongTimers() {
  const { setTimeout } = window;
  window.setTimeout = (callback, ms) => (ms >= 4000 ? 0 : setTimeout(callback, ms));
}

/** Takes one leg of the tour, and calls `look` at each stop. `words` is the catalogue in use. */
export async function walk(leg, player, look, words = ENGLISH) {
  const { page } = player;
  const shown = (selector) => page.locator(selector).first();
  await page.addInitScript(dropLongTimers);
  await leg({
    player,
    page,
    press: (id) => player.button(words[id]).last().tap(),
    async stop(screen, selector) {
      await shown(selector).waitFor();
      await look(screen);
      await expect(shown(selector), `${screen} is still on show`).toBeVisible();
    },
    /** Waits for a panel, and for the review in it to end. */
    async reviewed(selector) {
      await shown(selector).waitFor();
      await shown('.review-progress').waitFor({ state: 'detached' });
      await page.getByText(words['ending.reviewing']).waitFor({ state: 'detached' });
    },
  });
}
