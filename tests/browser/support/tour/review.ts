import { rehearse } from '../player.ts';

export const REVIEW = {
  async review({ player, page, press, stop, reviewed }) {
    await player.open('?board=1,2,3,4/5,6,7,8/9,10,11,12/0,13,14,15');
    await player.rush(['down', 'up', 'left', 'left', 'left']);
    await press('review.name');
    await reviewed('.extra-moves');
    await stop('review of a Fifteen', '.extra-moves');
    await press('review.watch');
    await stop('timed replay', '.viewer-panel');

    await player.open('?seed=tour');
    await player.rush(['up', ...rehearse('tour', Infinity).moves]);
    await press('review.name');
    await reviewed('.review-summary header');
    await stop('review', '.review-summary header');
    await page.locator('.turning-points button').first().tap();
    await stop('a moment', '.moment');
    await page.goBack();
    await press('practice.begin');
    await stop('practice', '.practice');
    await press('practice.show');
    await stop('the answer', '.move-mark.better');
    while ((await page.locator('.practice').getAttribute('data-state')) !== 'done')
      await press('practice.next');
    await stop('practice done', '.practice');

    await press('play.menu');
    await press('learn.name');
    await stop('Learn with missed positions', '.sheet .link-card');
    await press('sheet.backToMenu');
    await press('sheet.history');
    await page.locator('.game-row').first().tap();
    await press('review.watch');
    await stop('viewer', '.viewer-panel');
  },
};
