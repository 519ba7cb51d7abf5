import { describe, expect, it } from 'vitest';
import { play2048, randomPlayer, slid } from '../../../scripts/bench/coachPlayers.ts';
import { Random } from '../../../scripts/train/random.ts';
import { DIRECTIONS, OPPOSITE } from '../../../src/board/direction.ts';
import { ranksOf } from '../../../src/coach/2048/board/rankBoard.ts';
import { create2048Coach } from '../../../src/coach/2048/coach.ts';
import { HOMES, snakeOf } from '../../../src/coach/2048/corner/home.ts';
import { bearingsOf, fittingHome, HomeFinder } from '../../../src/coach/2048/corner/homeFinder.ts';
import { adviserOf, coachOf } from '../../../src/coach/catalogue.ts';
import { Session } from '../../../src/engine/session.ts';
import { rules2048 } from '../../../src/games/2048/rules.ts';
import { loadNetworks } from '../../../src/modules/loadCoach.ts';
import { grid as gridOf } from '../../support/grids.ts';

const all = await loadNetworks();
const withoutBig = { ...all, big: null };
const coach = create2048Coach(withoutBig);
const MIDGAME = gridOf('512 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0');
const hintFor = (home) => (grid) =>
  coach.rank(grid, { method: 'corner', level: 'quick', home })[0]?.direction;
const homeOfGame = (session, own) => bearingsOf(session, own).home;
const play = (session, direction) => session.play({ direction, count: 1 });

/** A board whose home is at the top left, laid out from another home. */
function turned(grid, home) {
  const tiles = [];
  const own = snakeOf(HOMES[0], grid.length);
  for (const [step, cell] of snakeOf(home, grid.length).entries()) tiles[cell] = grid.flat()[own[step]];
  return grid.map((row, i) => row.map((_, j) => tiles[i * grid.length + j]));
}

function startedOn(board) {
  const session = new Session(rules2048, { size: board.length, board });
  session.resume();
  return session;
}

describe('a home', () => {
  it.each([
    ['up', 'left', '0 1 2 5 4 3 6 7 8'],
    ['down', 'right', '8 7 6 3 4 5 2 1 0'],
    ['right', 'up', '2 5 8 7 4 1 0 3 6'],
    ['left', 'down', '6 3 0 1 4 7 8 5 2'],
  ])('at %s, %s has its snake', (side, end, cells) => {
    expect(snakeOf({ side, end }, 3).join(' ')).toBe(cells);
  });

  it.each(HOMES)('%o is found on a board, and in a game that goes on from it', (home) => {
    expect([fittingHome(turned(MIDGAME, home)), homeOfGame(startedOn(turned(MIDGAME, home)))]).toEqual([
      home,
      home,
    ]);
  });

  it.each(HOMES)('%o is found in the play of a beginner who keeps it', ({ side, end }) => {
    const order = [side, end, OPPOSITE[end], OPPOSITE[side]];
    const random = new Random(1);
    const beginner = (grid) =>
      (random.below(2) && grid.flat().some((tile) => tile > 8) ? order : [end, ...order]).find((direction) =>
        slid(grid, direction),
      );
    const found = homeOfGame(play2048(beginner, 'a', { moves: 100 }));
    expect([found.side, found.end].sort()).toEqual([side, end].sort());
  });

  it.each(HOMES)('%o is found in the play of the method', (home) => {
    expect(homeOfGame(play2048(hintFor(home), 'a', { moves: 100 }))).toEqual(home);
  });

  it('stays while hints are followed, however the game began', () => {
    for (let seed = 1; seed <= 60; seed++) {
      const session = play2048(randomPlayer(new Random(seed)), `bench-${seed}`, {
        moves: seed % 10 ? 40 : 0,
      });
      const home = homeOfGame(session);
      for (let move = 0; move < 25 && session.canMove; move++) {
        play(session, hintFor(home)(session.grid));
        expect(homeOfGame(session)).toEqual(home);
      }
    }
  });

  it('stays after a forced move, and after any one stray move', () => {
    const forced = startedOn(gridOf('64 32 16 8/2 4 8 2/0 0 0 0/0 0 0 0'));
    expect(forced.legalMoves).toEqual(['down']);
    play(forced, 'down');
    expect([homeOfGame(forced), fittingHome(forced.grid).side === 'up']).toEqual([HOMES[0], false]);

    const session = play2048(hintFor(HOMES[3]), 'a', { moves: 300 });
    for (let cursor = 60; cursor < 300; cursor += 7) {
      for (const direction of DIRECTIONS) {
        const stray = session.copy(cursor);
        play(stray, direction);
        expect(homeOfGame(stray)).toEqual(HOMES[3]);
      }
    }
  });

  it('is the given one for as long as the swipes go all ways', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const session = play2048(randomPlayer(new Random(seed)), `all-ways-${seed}`);
      expect(bearingsOf(session, HOMES[5])).toEqual({ home: HOMES[5], keepsHome: false });
    }
  });

  it.each([
    [2, 0],
    [3, 1],
  ])('after %i moves against its corner is HOMES[%i]', (faults, index) => {
    const finder = new HomeFinder(HOMES[0]);
    const ranks = (board) => Uint8Array.from(ranksOf(gridOf(board)));
    for (let move = 0; move < 60; move++) finder.note(ranks('64 32 16 64/0 0 0 0/0 2 0 0/0 0 0 0'), 'up');
    for (let move = 0; move < faults; move++) finder.note(ranks('0 64 0 0/0 2 0 0/0 0 0 0/0 0 0 0'), 'right');
    expect(finder.home).toEqual(HOMES[index]);
  });

  it('follows a player who moves house, and goes back with the cursor', () => {
    const session = play2048(hintFor(HOMES[0]), 'a', { moves: 250 });
    while (session.cursor < 380) play(session, hintFor(HOMES[4])(session.grid));
    expect(homeOfGame(session)).toEqual(HOMES[4]);
    session.seek(250);
    expect(homeOfGame(session)).toEqual(HOMES[0]);
  });
});

describe('the corner method', () => {
  it.each(HOMES)('brings the highest tile to %o', (home) => {
    const [first, ...others] = coach.rank(turned(gridOf('0 256 64 8/0 0 2 4/0 0 0 0/0 0 0 0'), home), {
      method: 'corner',
      home,
    });
    expect(first).toMatchObject({ direction: home.end, aim: { kind: 'corner', tile: 256 } });
    expect(others.map(({ value, aim }) => [value <= first.value, aim])).toEqual([[true, undefined]]);
  });

  it.each([
    [{ method: 'rows' }, /method.*"rows"/],
    [{ method: 'corner', home: { side: 'up', end: 'down' } }, /a home.*"down"/],
    [{ method: 'corner', home: null }, /a home/],
  ])('names the fault in %o', (options, message) => {
    expect(() => coach.rank(MIDGAME, options)).toThrow(message);
  });

  it('needs no big network before 4096', () => {
    for (const grid of [MIDGAME, gridOf('2048 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0')]) {
      expect(coachOf('2048').networks(grid, { method: 'corner' })).toEqual({ small: 'judges' });
      expect(create2048Coach(all).rank(grid, { method: 'corner' })).toEqual(
        coach.rank(grid, { method: 'corner' }),
      );
    }
  });

  it('gives the hints of the app on 4×4 alone', () => {
    const hintOn = (text, method) =>
      adviserOf('2048', withoutBig, { method, home: HOMES[1] }).evaluate(gridOf(text)).hint();
    expect(hintOn('0 0 64 0/0 0 2 0/0 0 0 0/0 0 0 0', 'corner')).toEqual({
      direction: 'right',
      caveat: null,
      home: HOMES[1],
      aim: { kind: 'corner', tile: 64 },
      cells: [[1, 3]],
    });
    expect(hintOn('0 0 0/0 0 0/64 8 2', 'corner')).toEqual(hintOn('0 0 0/0 0 0/64 8 2', 'strongest'));
  });

  it.each([
    ['forced', '64 32 16 0/4 8 2 0/2 4 0 0/0 0 0 0', 'right'],
    ['side', '256 128 32 4/8 32 256 64/16 8 0 0/4 2 0 0', 'down'],
    [undefined, '512 256 64 8/4 16 32 4/2 8 0 0/0 2 0 0', expect.any(String)],
  ])('says why a hint leaves the home: %s', (leaving, board, direction) => {
    const hint = adviserOf('2048', withoutBig, { method: 'corner', home: HOMES[0] })
      .evaluate(gridOf(board))
      .hint();
    expect([hint.leaving, hint.direction]).toEqual([leaving, direction]);
  });
});
