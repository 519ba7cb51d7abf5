import { ENGLISH } from '../../../scripts/build/catalogues.ts';
import { rehearse } from './player.ts';

const SHEETS = [
  'sheet.kind',
  'sheet.daily',
  'sheet.statistics',
  'sheet.practice',
  'sheet.files',
  'sheet.settings',
];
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

/** Goes through every screen of the app, and calls `look` on each. `words` is the catalogue in use. */
export async function tour(player, look, words = ENGLISH) {
  const { page } = player;
  const press = (id) => player.button(words[id]).last().tap();
  const shown = (selector) => page.locator(selector).first().waitFor();

  await player.open('?game=fifteen');
  await look('idle');
  await player.open('?board=131072,16384,2048/4,2,4/2,4,2');
  await shown('.ending');
  await look('won and over');

  await player.open(`?board=${SCRAMBLE}`);
  await player.rush(['down', 'up', 'left', '?']);
  await shown('.tile-mark');
  await look('hint and notice');
  await player.rush(['left', 'left']);
  await reviewEnding(player, words);
  await look('review by rows');

  await player.open();
  await player.paste(backupOfSolves());
  await shown('.notice:not(:has(progress))');
  await player.open('?game=fifteen&size=3');
  await player.rush(['down', 'up', 'left']);
  await shown('.ending');
  await page.getByText(words['ending.reviewing']).waitFor({ state: 'detached' });
  await look('ending of a solve');
  await press('play.menu');
  await press('sheet.statistics');
  await page.locator('summary').first().tap();
  await look("a solver's statistics");

  const { moves } = rehearse('tour', Infinity);
  await player.playSeeded('tour', 45);
  await player.press('?');
  await press('coach.autoplay');
  await shown('.autoplaying');
  // Slowly, so that the game outlasts the look.
  await press('play.slow');
  await look('autoplay');
  await press('coach.stop');
  await page.locator('.button.restart').tap();
  await look('idle with an offer');

  await player.open('?seed=tour');
  await player.rush(['up', ...moves]);
  await reviewEnding(player, words, () => look('ending'));
  await look('review');
  await press('practice.begin');
  await shown('.practice');
  await look('practice');
  await press('practice.show');
  await shown('.move-mark.played');
  await look('the answer');
  while ((await page.locator('.practice').getAttribute('data-state')) !== 'done')
    await press('practice.next');
  await look('practice done');

  await press('play.menu');
  await shown('.menu');
  await look('menu');
  for (const sheet of SHEETS) {
    await press(sheet);
    await look(ENGLISH[sheet]);
    await press('sheet.backToMenu');
  }
  await press('sheet.help');
  await look('help');
  await press('sheet.backToMenu');
  await press('sheet.history');
  await page.locator('.game-row').first().tap();
  await look('history');
  await press('history.watch');
  await shown('.viewer-panel');
  await look('viewer');
}

async function reviewEnding({ page }, words, whenEnded = () => {}) {
  await page.locator('.ending').waitFor();
  await page.getByText(words['ending.reviewing']).waitFor({ state: 'detached' });
  await whenEnded();
  await page.locator('.ending .primary').tap();
  await page.locator('.accuracy').waitFor();
  await page.locator('.review-progress').waitFor({ state: 'detached' });
}
