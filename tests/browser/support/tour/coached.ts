export const COACHED = {
  async coached({ player, press, stop }) {
    await player.open();
    await stop('the first screen', '.with-coach');
    await press('play.withCoach');
    await stop('a coached game begins', '.hint strong:not(:empty)');
    await player.open('?board=64,32,16,8/4,8,0,0/0,0,2,0/0,0,0,0');
    await player.rush(['?']);
    await stop('a hint for the corner', '.move-mark.better');
    await player.rush(['up']);
    await stop('a held swipe', '.think-again');
    await player.open('?board=1,2,4,3/10,12,13,0/6,8,14,9/7,15,5,11');
    await stop('a goal', '.goal-mark');
  },
};
