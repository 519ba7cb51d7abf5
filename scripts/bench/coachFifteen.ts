import { readFileSync } from 'node:fs';
import { type Grid, toRows } from '../../src/board/grid.ts';
import { createFifteenAdviser } from '../../src/coach/fifteen/adviser.ts';
import { FIFTEEN_METHODS, type FifteenMethod } from '../../src/coach/fifteen/method.ts';
import { createFifteenSolver, prepareFifteenTables } from '../../src/coach/fifteen/solver.ts';
import { reviewSession } from '../../src/coach/gameReview.ts';
import type { Session } from '../../src/engine/session.ts';
import { Random } from '../train/random.ts';
import {
  dealFifteen,
  type FifteenPlayer,
  hintFollower,
  playFifteen,
  randomWalker,
  shortcutter,
  sloppy,
  wanderer,
} from './coachFifteenPlayers.ts';
import { cpuMs, figure, mean, meanWithError, sum, timed } from './coachFigures.ts';

const DEALS = 20;
const REVIEWED_DEALS = 3;
const STRAY_SHARE = 0.2;

interface Position {
  readonly grid: Grid;
  readonly published?: number;
}

/** On the positions of a file, or else on seeded deals. */
export function benchFifteen(path: string | undefined): void {
  const positions: Position[] = path ? readPositions(path) : deals(4, DEALS).map(({ grid }) => ({ grid }));
  const [, tablesMs] = timed(prepareFifteenTables);
  console.log(`Fifteen tables: ${figure(tablesMs)} ms`);

  const solver = createFifteenSolver(cpuMs);
  const runs = positions.map(({ grid }) =>
    timed(() => solver.solve(grid, { timeLimitMs: Infinity }).moves.length),
  );
  const times = runs.map(([, ms]) => ms).sort((a, b) => a - b);
  console.log(
    `Fifteen, shortest: ${runs.length} positions in ${figure(sum(times))} ms, ` +
      `median ${figure(times[times.length >> 1] ?? 0, 1)} ms, worst ${figure(times.at(-1) ?? 0)} ms, ` +
      `${meanWithError(
        runs.map(([length]) => length),
        1,
      )} moves`,
  );
  if (path) {
    const agreed = runs.filter(([length], index) => length === positions[index]?.published).length;
    console.log(`Fifteen, at the published length: ${agreed} of ${runs.length}`);
  }

  benchRowsHints();
  const larger = [5, 6, 7, 8].map((size) => deals(size, DEALS));
  for (const method of FIFTEEN_METHODS) {
    for (const boards of [positions, ...larger])
      benchAtOnce(
        boards.map(({ grid }) => grid),
        method,
      );
  }
  for (const size of [4, 5, 8]) benchReviews(size);
}

function benchAtOnce(grids: readonly Grid[], method: FifteenMethod): void {
  const solver = createFifteenSolver(cpuMs);
  const runs = grids.map((grid) => timed(() => solver.solve(grid, { timeLimitMs: 0, method }).moves.length));
  const lengths = runs.map(([length]) => length);
  const [firstMs = 0, ...laterMs] = runs.map(([, ms]) => ms);
  const size = grids[0]?.length;
  console.log(
    `Fifteen ${size}×${size}, ${method}, at once: ${runs.length} positions, ${meanWithError(lengths, 1)} moves, ` +
      `${figure(firstMs)} ms for the first, then ${meanWithError(laterMs, 1)} ms`,
  );
}

/** Before any other use of the method, so that the slowest hint includes building its table. */
function benchRowsHints(): void {
  const follow = hintFollower(createFifteenAdviser(createFifteenSolver(cpuMs), 'rows'));
  const times: number[] = [];
  playFifteen(dealFifteen(8, 'bench-1'), (grid, last) => {
    const [direction, ms] = timed(() => follow(grid, last));
    times.push(ms);
    return direction;
  });
  console.log(
    `Fifteen 8×8, hints by rows: ${figure(mean(times), 2)} ms each, ${figure(Math.max(...times))} ms at worst`,
  );
}

function benchReviews(size: number): void {
  const random = new Random(5);
  const solver = createFifteenSolver(cpuMs);
  const adviser = createFifteenAdviser(solver);
  const byRows = hintFollower(createFifteenAdviser(solver, 'rows'));
  const aimlessMoves = size ** 4 / 4;
  const players: [name: string, player: FifteenPlayer, moves?: number][] = [
    ['random', randomWalker(random), aimlessMoves],
    ['wandering', wanderer(random), aimlessMoves],
    ['sloppy', sloppy(byRows, STRAY_SHARE, random)],
    ['shortcuts', shortcutter()],
    ['hints by rows', byRows],
    ['shortest hints', hintFollower(adviser)],
  ];
  for (const [name, player, moves] of players) {
    const runs = deals(size, REVIEWED_DEALS).map((session) => {
      playFifteen(session, player, moves);
      return timed(() => reviewSession(adviser, session));
    });
    console.log(
      `Fifteen ${size}×${size}, review of ${name}: by ${runs.map(([{ method }]) => method).join('/')}, ` +
        `${figure(mean(runs.map(([summary]) => summary.tiles?.made ?? 0)))} tiles, ` +
        `${figure(mean(runs.map(([summary]) => summary.tiles?.wasted ?? 0)))} wasted, ` +
        `${meanWithError(runs.map(([, ms]) => ms))} ms`,
    );
  }
}

function deals(size: number, count: number): Session[] {
  return Array.from({ length: count }, (_, index) => dealFifteen(size, `bench-${index + 1}`));
}

/** The file follows Korf, whose goal has the gap first. Half a turn and a renumbering put it last. */
function readPositions(path: string): Position[] {
  const listed: { tiles: number[]; optimal: number }[] = JSON.parse(readFileSync(path, 'utf8'));
  return listed.map(({ tiles, optimal }) => ({
    grid: toRows(
      tiles.toReversed().map((tile) => tile && 16 - tile),
      4,
    ),
    published: optimal,
  }));
}
