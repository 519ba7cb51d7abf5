import { describe, expect, it } from 'vitest';
import { play2048 } from '../../../scripts/bench/coachPlayers.ts';
import { studentOf } from '../../../scripts/bench/students.ts';
import { Random } from '../../../scripts/train/random.ts';
import { HOMES } from '../../../src/coach/2048/corner/home.ts';
import { habitBroken } from '../../../src/coach/2048/habits/habits.ts';
import { HABITS, reportOf } from '../../../src/coach/2048/habits/report.ts';
import { tallyOf } from '../../../src/coach/2048/habits/tally.ts';
import { Session } from '../../../src/engine/session.ts';
import { rules2048 } from '../../../src/games/2048/rules.ts';
import { load2048Coach } from '../../../src/modules/coach.ts';
import { loadNetworks } from '../../../src/modules/loadCoach.ts';
import { grid } from '../../support/grids.ts';

const networks = await loadNetworks();
const TOP_LEFT = { side: 'up', end: 'left' } as const;

const reportOn = (player, games, moves) =>
  reportOf(
    Array.from({ length: games }, (_, game) =>
      tallyOf(networks, play2048(player, `habits-${game}`, { moves })),
    ),
  );

it.each([
  ['side', '64 8 0 0/2 0 0 0/4 0 0 0/2 0 0 2', 'down', 'left'],
  ['corner', '64 8 0 0/2 0 0 0/0 0 0 0/0 0 0 2', 'right', 'left'],
  ['ahead', '64 32 16 8/0 0 2 0/0 4 0 2/0 0 0 0', 'left', 'right'],
  ['trap', '64 32 16 8/4 8 0 0/0 0 2 0/0 0 0 0', 'up', 'left'],
  ['chain', '128 64 32 16/0 0 0 16/0 2 0 0/0 0 0 0', 'left', 'right'],
  ['crowd', '256 128 64 32/16 32 128 64/64 8 16 8/16 32 0 16', 'right', 'down'],
] as const)('names %s only for the move that breaks it', (habit, board, played, better) => {
  expect(habitBroken(grid(board), played, better, TOP_LEFT)).toBe(habit);
  expect(habitBroken(grid(board), better, played, TOP_LEFT)).not.toBe(habit);
});

describe('the habit report', { timeout: 60_000 }, () => {
  it.each(HOMES)('finds the home $side, $end', (home) => {
    expect(reportOn(studentOf(['side', 'corner'], home, new Random(1)), 1, 120).home).toEqual(home);
  });

  it.each(HABITS.slice(0, -1))('names %s to a player who has only the habits before it', (habit) => {
    const own = HABITS.slice(0, HABITS.indexOf(habit));
    const { next, habits } = reportOn(
      studentOf(own, HOMES[own.length], new Random(1)),
      habit === 'chain' ? 4 : 2,
      900,
    );
    expect(next).toBe(habit);
    expect(habits.slice(0, own.length).map(({ status }) => status)).toEqual(own.map(() => 'kept'));
  });

  it('names nothing to a player who has all six', () => {
    const { habits, next } = reportOn(studentOf(HABITS, HOMES[7], new Random(1)), 2, 900);
    expect([next, ...habits.slice(0, -1).map(({ status }) => status)]).toEqual([
      null,
      ...Array(5).fill('kept'),
    ]);
  });

  it.each([
    ['lacking', 'a needless risk', '64 0 8 4/32 16 64 16/32 32 32 8', 'left'],
    ['kept', 'the safe move', '64 0 8 4/32 16 64 16/32 32 32 8', 'up'],
    ['unknown', 'a risk that only the fourth direction avoids', '16 32 2 16/32 2 4 8/8 16 0 64', 'left'],
  ] as const)('calls crowd %s after three times %s', (status, _, rows, direction) => {
    const session = new Session(rules2048, { size: 4, seed: 'a', board: grid(`512 256 128 64/${rows}`) });
    session.start();
    session.play({ direction, count: 1 });
    expect(reportOf(Array(3).fill(tallyOf(networks, session))).habits.at(-1)?.status).toBe(status);
  });

  it('counts no miss for a player who follows hints', async () => {
    const coach = await load2048Coach();
    const follower = (board) => coach.rank(board, { method: 'corner', home: HOMES[3] })[0]?.direction;
    const { habits } = reportOn(follower, 1, 300);
    expect(habits.filter(({ chances, kept }) => kept < chances)).toEqual([]);
    expect(habits[2].status).toBe('kept');
  });

  it('counts a held swipe as missed, and leaves a hinted move out', () => {
    const session = play2048(studentOf(['side'], TOP_LEFT, new Random(1)), 'a', { moves: 60 });
    const sideWith = (choice) =>
      tallyOf(networks, session, { choices: new Map(choice && [[59, ...choice]]) }).counts.side;
    const { chances, kept } = sideWith();
    expect([sideWith(['down']), sideWith([null])]).toEqual([
      { chances, kept: kept - 1 },
      { chances: chances - 1, kept: kept - 1 },
    ]);
  });

  it.each([
    ['trap', { side: 98, corner: 84, ahead: 80, trap: 50 }],
    ['corner', { corner: 60, trap: 40 }],
    ['side', { side: 80, corner: 30, trap: 40 }],
    ['corner', { corner: 84 }],
    [null, { corner: 90 }],
  ])('names %s for the shares %j', (next, shares) => {
    const counts = Object.fromEntries(
      HABITS.map((name) => [name, { chances: 100, kept: shares[name] ?? 100 }]),
    );
    expect(reportOf([{ home: TOP_LEFT, counts }]).next).toBe(next);
  });

  it('knows nothing from a few moves', () => {
    const { habits, next } = reportOn(studentOf([], TOP_LEFT, new Random(1)), 1, 50);
    expect(habits[0].chances).toBeGreaterThan(habits[0].kept);
    expect([next, ...habits.map(({ status }) => status)]).toEqual([null, ...HABITS.map(() => 'unknown')]);
  });
});
