import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
