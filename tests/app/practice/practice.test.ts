import { describe, expect, it } from 'vitest';
import { obey } from '../../../src/app/commands.ts';
import { backUp } from '../../../src/app/files/backUp.ts';
import { open } from '../../../src/app/files/open.ts';
import { Practice } from '../../../src/app/practice/practice.ts';
import { missedPuzzles, puzzlesOf } from '../../../src/app/practice/puzzles.ts';
import { Moment } from '../../../src/app/replay/moment.ts';
import { cardOfPoint, turningPointsOf, wordsOfPoint } from '../../../src/app/replay/turningPoints.ts';
import { openReview } from '../../../src/app/replay/watch.ts';
import { grid } from '../../support/grids.ts';
import {
  newDevice,
  openTab,
  playMoves,
  playOut,
  sessionOf,
  setDate,
  startGame,
  stateOf,
} from '../support.ts';

const GAMES = {
  2048(tab) {
    startGame(tab, { size: 4 });
    playOut(tab);
  },
  Fifteen(tab) {
    startGame(tab, { game: 'fifteen', size: 3, board: grid('1 2 3/4 5 6/0 7 8') });
    playMoves(tab, 4, ['down', 'up', 'left', 'left']);
  },
};

async function reviewed(play) {
  const tab = await openTab();
  play(tab);
  const summary = openReview(tab, { session: sessionOf(tab), notes: tab.play.notes.value });
  const review = summary.review.value;
  await review.finished;
  return { tab, review, puzzles: puzzlesOf(summary.source.session, review) };
}

function practise(tab, puzzles) {
  const practice = new Practice(puzzles, tab);
  tab.navigation.push(practice);
  const answer = async (direction, state) => {
    obey(tab, direction);
    await expect
      .poll(() => [practice.verdict.value?.played, practice.state.value], { timeout: 20_000 })
      .toEqual([direction, state]);
  };
  return { practice, answer };
}

describe.each(Object.entries(GAMES))('in %s', (_, play) => {
  it('a moment plays out both moves and comes back', async () => {
    const { tab, review } = await reviewed(play);
    const moment = new Moment(sessionOf(tab), review, 0, tab.notices);
    tab.navigation.push(moment);
    const { grid: position, verdict } = moment.point;
    const firstMoves = [];
    moment.showing.subscribe((showing) => {
      const session = showing?.game.session;
      if (!session) return;
      firstMoves.push([session.grid, session.line.at(session.cursor).direction]);
      showing.game.seek(session.length);
    });
    await moment.show();
    expect(firstMoves).toEqual([
      [position, verdict.played],
      [position, verdict.better],
    ]);
    expect(tab.shownGame.view.value.grid).toEqual(position);
  }, 30_000);

  it('a wrong move brings the position back, a right one ends it, and the game is left alone', async () => {
    const { tab, puzzles } = await reviewed(play);
    const before = structuredClone([stateOf(sessionOf(tab)), [...tab.savedGames.summaries]]);
    const { practice, answer } = practise(tab, puzzles);
    for (const { grid: position, played, better } of puzzles) {
      expect([practice.state.value, tab.shownGame.view.value.grid]).toEqual(['asking', position]);
      await answer(played.direction, 'wrong');
      obey(tab, 'undo');
      await expect.poll(() => tab.shownGame.view.value.grid, { timeout: 5000 }).toEqual(position);
      await answer(better, 'right');
      practice.next();
    }
    expect([practice.state.value, practice.solved.value]).toEqual(['done', 0]);
    expect([stateOf(sessionOf(tab)), [...tab.savedGames.summaries]]).toEqual(before);
  });
});

it('a Fifteen turning point costs its whole detour, and only the worst of a goal is listed', async () => {
  const { tab, review } = await reviewed((on) => {
    startGame(on, { game: 'fifteen', size: 3, board: grid('1 2 3/4 5 6/0 7 8') });
    for (const direction of 'down up down down up up left left'.split(' ')) obey(on, direction);
  });
  const points = turningPointsOf(sessionOf(tab), review);
  expect(points.map(wordsOfPoint)).toEqual([
    {
      label: 'Move 3',
      headline: 'Down led to 4 extra moves',
      detail: 'The goal was “Turn 4 and 7 in”. Left was better.',
    },
  ]);
  expect(points.map(cardOfPoint)).toEqual([
    { headline: 'Turn 4 and 7 in', label: 'Down led to 4 extra moves' },
  ]);
  expect(puzzlesOf(sessionOf(tab), review).map(({ detour }) => detour)).toEqual([4]);
});

it('a missed position returns the next day, travels in a backup, and goes once it is solved', async () => {
  setDate(2027, 2, 1, 12);
  const { tab, puzzles } = await reviewed(GAMES.Fifteen);
  const solve = (on) => practise(on, missedPuzzles(on.progress)).answer(puzzles[0].better, 'right');
  practise(tab, puzzles).practice.showAnswer();
  await solve(tab);
  const { text } = await backUp(tab);

  newDevice();
  const other = await openTab();
  await open(other, text, 'backup');
  expect(missedPuzzles(other.progress)).toMatchObject([{ ...puzzles[0], due: '2027-03-02' }]);
  setDate(2027, 2, 2, 12);
  await solve(other);
  await open(other, text, 'backup');
  expect(missedPuzzles((await openTab()).progress)).toEqual([]);
});

it('takes no position from a backup that the rules refuse', async () => {
  const tab = await openTab();
  const sound = {
    game: 'fifteen',
    grid: grid('1 2 3/4 5 6/0 7 8'),
    played: { direction: 'down', count: 1 },
    better: 'left',
    method: 'rows',
    due: '2027-03-02',
  };
  const faults = [
    { game: 'chess' },
    { grid: [[1]] },
    { better: 'right' },
    { played: null },
    { due: 'soon' },
    { method: 1 },
    { detour: 'many' },
    {},
  ];
  for (const [index, fault] of faults.entries()) tab.progress.set(`missed/${index}`, { ...sound, ...fault });
  expect(missedPuzzles(tab.progress)).toEqual([sound]);
});
