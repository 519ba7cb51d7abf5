import fc from 'fast-check';
import { expect, it } from 'vitest';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { openDaily } from '../../../src/app/play/dailyGame.ts';
import { deleteGame, resumeGame } from '../../../src/app/play/fromHistory.ts';
import { achievementsOf } from '../../../src/app/results/achievements.ts';
import { statisticsOf } from '../../../src/app/results/statistics.ts';
import { figuresOf } from '../../support/figures.ts';
import { grid } from '../../support/grids.ts';
import { idOf, newDevice, openTab, sessionOf, setDate, settle, startGame } from '../support.ts';

const FIFTEEN = { game: 'fifteen', size: 3, board: grid('1 2 3/4 5 6/0 7 8') };

const pick = (list, number) => list[number % list.length];
const listed = (tab) => [...tab.savedGames.summaries.values()].filter(({ length }) => length > 0);
const rowsOf = (tab) =>
  listed(tab)
    .map(({ header, score, length, cursor, status, updatedAt }) =>
      String([header.seed, header.assisted, score, length, cursor, status, updatedAt]),
    )
    .sort();
const merge = async (from, to) => open(to, (await backUp(from)).text, 'backup');

const withOne = (act) => async (tab, number) => {
  const found = listed(tab).length > 0 && (await tab.savedGames.read(pick(listed(tab), number).id));
  if (found) await act(tab, found.game);
};

const moves = (most) => (tab, number) => {
  for (let move = 0; move < most && idOf(tab) && sessionOf(tab).canMove; move++) {
    const { legalMoves, target } = sessionOf(tab);
    const direction = target || !legalMoves.includes('left') ? pick(legalMoves, number + move) : 'left';
    tab.play.move({ direction, count: 1 });
  }
};

const ACTS = {
  begin(tab, number) {
    startGame(tab, { ...(number % 2 ? FIFTEEN : { size: 3 }), seed: String(number % 12) });
    moves(1)(tab, number);
  },
  async daily(tab, number) {
    await openDaily(tab, '2048', '2027-03-01');
    tab.play.start();
    moves(3)(tab, number);
  },
  move: moves(1),
  finish: moves(300),
  hint: (tab) => tab.play.assist('hint'),
  undo: (tab) => tab.play.undo(),
  redo: (tab) => tab.play.redo(),
  resume: withOne(resumeGame),
  delete: withOne(deleteGame),
  merge: (tab, _, other) => merge(other, tab),
};

const bestsOf = (tab) =>
  [3, 4].map((size) => statisticsOf(tab.results.all, { game: '2048', size }).bests.own?.score ?? 0);

it('two devices that play, undo, resume, delete and merge in any order end with the same figures and rows', async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(ACTS), 'begin', 'finish', 'finish', 'merge', 'merge'),
    fc.nat(1),
    fc.nat(99),
  );
  let newBests = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 24 }), async (steps) => {
    setDate(2027, 2, 1, 12);
    const tabs = [];
    for (const _ of ['phone', 'tablet']) {
      newDevice();
      tabs.push(await openTab());
    }
    for (const [act, device, number] of [['begin', 0, steps.length], ...steps]) {
      const tab = tabs[device];
      const before = bestsOf(tab);
      setDate(Date.now() + 1000);
      await ACTS[act](tab, number, tabs[1 - device]);
      await settle(tab);
      if (act !== 'merge')
        for (const [index, best] of bestsOf(tab).entries())
          expect(best).toBeGreaterThanOrEqual(before[index]);
      const game = tab.savedGames.summaries.get(idOf(tab));
      if (game?.canMove !== false || !achievementsOf(game, tab).news.startsWith('New best')) continue;
      const figure = game.header.game === 'fifteen' ? 'ms' : 'score';
      expect(statisticsOf(tab.results.all, game.header).bests.own[figure]).toBe(game[figure]);
      newBests++;
    }
    await merge(tabs[0], tabs[1]);
    await merge(tabs[1], tabs[0]);
    const [phone, tablet] = tabs.map((tab) => [figuresOf(tab), rowsOf(tab)]);
    expect(tablet).toEqual(phone);
    await merge(tabs[0], tabs[1]);
    expect([figuresOf(tabs[1]), rowsOf(tabs[1])]).toEqual(phone);
  });
  // Shrinking a failed run would take longer than the test may.
  await fc.assert(property, { seed: 29, numRuns: 40, endOnFailure: true });
  expect(newBests).toBeGreaterThan(25);
});
