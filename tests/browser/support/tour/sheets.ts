import { rehearse } from '../player.ts';
import { restoreSolves } from './solves.ts';

export const SHEETS = {
  async sheets({ player, page, press, stop }) {
    await restoreSolves(player);
    await player.open('?game=fifteen&size=3');
    await press('play.menu');
    await press('sheet.history');
    await press('sheet.statistics');
    await page.locator('summary').first().tap();
    await stop("a solver's statistics", 'details[open]');

    await player.open('?seed=tour');
    await player.rush(['up', ...rehearse('tour', Infinity).moves]);
    for (const [sheet, button] of [
      ['kind', '.size-button'],
      ['daily', '.daily-icon'],
    ]) {
      await page.locator(button).tap();
      await stop(sheet, `.sheet-${sheet}`);
      await press('sheet.close');
    }
    await press('play.menu');
    await stop('menu', '.menu');
    for (const sheet of ['files', 'settings']) {
      await press(`sheet.${sheet}`);
      await stop(sheet, `.sheet-${sheet}`);
      await press('sheet.backToMenu');
    }
    await press('sheet.history');
    await page.locator('.game-row').first().tap();
    await stop('history', '.game-row');
    await press('sheet.statistics');
    await stop('statistics', '.figure-large');
  },

  async 'installing and licences'({ player, page, press, stop }) {
    // Only an iPhone is shown the steps to install.
    await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' }));
    await player.open();
    await press('play.menu');
    await stop('menu with Install', '.menu .primary');
    await press('menu.install');
    await stop('install', '.sheet-install');
    await press('sheet.backToMenu');
    await press('sheet.settings');
    await press('sheet.licences');
    await stop('licences', '.licences:not(:empty)');
  },
};
