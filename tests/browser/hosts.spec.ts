import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from './support/fixtures.ts';
import { test } from './support/releases.ts';

function changePage({ folder }, change) {
  const file = join(folder, 'index.html');
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

test('the app works offline from a host that adds comments to the page', async ({ player, page, site }) => {
  const comment = '\n<!-- Served by\na host -->\n';
  changePage(site, (html) => html.replace('<head>', `<head>${comment}`) + comment);
  const game = await player.playSeeded('host', 4);
  await player.waitUntilOffline();
  await site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await (await player.open()).expectBoard(game.getState());
});

test('the app says that it needs a connection while a host changes more', async ({ player, page, site }) => {
  changePage(site, (html) => `${html}<p hidden>Served by a host</p>`);
  await player.open();
  const notice = page.getByText('could not be saved for offline play').first();
  await expect(notice).toBeVisible();
  await site.publish(1);
  await player.setHidden(false);
  await player.waitUntilOffline();
  await expect(notice).toBeHidden();
});
