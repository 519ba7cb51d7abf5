export const LEARN = {
  async learning({ player, page, press, stop }) {
    await player.playSeeded('loop', Infinity);
    await page.locator('.ending .link-card').waitFor();
    await press('play.menu');
    await press('learn.name');
    await stop('habits', '.lessons i');
    await press('learn.start');
    await stop('a lesson', '.lesson');
    await press('practice.show');
    await stop("a lesson's answer", '.move-mark');

    await player.open('?game=fifteen');
    await press('play.menu');
    await press('learn.name');
    await page.locator('.how-to-play summary').tap();
    await stop("Fifteen's lessons and rules", '.how-to-play[open]');
    await page.locator('.lessons button').last().tap();
    await stop('a trick', '.lesson');
    while ((await page.locator('.lesson').getAttribute('data-state')) !== 'done')
      await press('practice.next');
    await stop('a lesson left undone', '.lesson');
  },
};
