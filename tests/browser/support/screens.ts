const SHEETS = ['Game and size', 'Daily game', 'Statistics', 'Open & back up', 'Settings', 'How to play'];

/** Goes through every screen of the app, and calls `look` on each. */
export async function tour(player, look) {
  const { page } = player;
  await player.open('?game=fifteen');
  await look('idle');
  await player.open('?board=131072,16384,2048/4,2,4/2,4,2');
  await look('won and over');
  await player.playSeeded('tour', 45);
  await player.press('?');
  await page.locator('.move-mark').waitFor();
  await look('hint and notice');
  await player.button('Dismiss').press('Enter');

  await player.button('Menu').tap();
  await player.button('History').waitFor();
  await look('menu');
  for (const sheet of SHEETS) {
    await player.button(sheet).tap();
    await look(sheet);
    await player.button('Back to the menu').tap();
  }
  await player.button('History').tap();
  await page.locator('.game-row').first().tap();
  await look('history');
  await player.button('Watch').tap();
  await player.button('Review').waitFor();
  await look('viewer');
  await player.button('Review').tap();
  await page.locator('.turning-points button').first().tap();
  await look('review');
}
