export const SOLVER = {
  async solving({ player, page, press, stop }) {
    await player.open('?solve=8k 4k 2k 1k/64 32 8/8 16 4/2 4 2');
    await stop('a board to check', '.tile-keys');

    await player.open('?solve=2,8,4,4/128,64,8,4/1024,512,256,2/8192,4096,2048,4');
    await stop("every move's worth", '[data-direction]');
    await player.press('left');
    await stop('placing a tile', '.solver[data-state="placing"]');
    await press('solver.edit');
    await stop('the editor', '.tile-keys');

    await player.open('?solve=1,2,3,4/5,6,10,7/14,12,0,8/11,9,15,13');
    await stop('a solution', '.solver .primary');
    await press('solver.edit');
    await page.locator('.solver select').waitFor();
    await player.press('1', '2');
    await stop('a missing tile', '.solver[data-state="editing"]');
  },
};
