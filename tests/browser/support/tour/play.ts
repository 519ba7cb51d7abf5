import { restoreSolves } from './solves.ts';

export const PLAY = {
  async 'playing Fifteen'({ player, stop, reviewed }) {
    await player.open('?game=fifteen');
    await stop('idle', '.idle-picture');
    await player.open('?board=1,2,3,4/5,6,7,8/9,10,11,12/0,13,14,15');
    await player.rush(['down', 'up', 'left', '?']);
    await stop('hint', '.tap-mark');

    await restoreSolves(player);
    await player.open('?game=fifteen&size=3');
    await player.rush(['down', 'up', 'left']);
    await reviewed('.ending');
    await stop('ending of a solve', '.ending');
  },

  async 'playing 2048'({ player, page, press, stop, reviewed }) {
    await player.open('?board=131072,16384,2048/4,2,4/2,4,2');
    await stop('won and over', '.ending');

    await player.playSeeded('tour', 45);
    await press('play.menu');
    await press('coach.autoplay');
    // Slowly, so that the game outlasts the stop.
    await press('play.slow');
    await stop('autoplay', '.autoplaying');
    await press('coach.stop');
    await page.locator('.button.restart').tap();
    await stop('idle with an offer', '.offer');

    await player.playSeeded('loop', Infinity);
    await reviewed('.ending');
    await stop('ending', '.ending .link-card');
  },
};
