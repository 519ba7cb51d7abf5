import { readFileSync } from 'node:fs';
import { DIRECTIONS, type Direction } from '../../src/board/direction.ts';
import { type Grid, toRows } from '../../src/board/grid.ts';
import { createFifteenAdviser } from '../../src/coach/fifteen/adviser.ts';
import { solveByStages } from '../../src/coach/fifteen/byStages.ts';
import { createFifteenSolver, prepareFifteenTables } from '../../src/coach/fifteen/solver.ts';
import { Session } from '../../src/engine/session.ts';
import { rulesFifteen } from '../../src/games/fifteen/rules.ts';
import { Random } from '../train/random.ts';
import { cpuMs, figure, meanWithError, sum, timed } from './coachFigures.ts';

const DEALS = 20;
const STRAY_SHARE = 0.4;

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

  benchAtOnce(positions.map(({ grid }) => grid));
  for (const size of [5, 6, 7, 8]) benchAtOnce(deals(size, DEALS).map(({ grid }) => grid));
  benchReview();
}

function benchAtOnce(grids: readonly Grid[]): void {
  const solver = createFifteenSolver(cpuMs);
  const runs = grids.map((grid) => timed(() => solver.solve(grid, { timeLimitMs: 0 }).moves.length));
  const [firstMs = 0, ...laterMs] = runs.map(([, ms]) => ms);
  const size = grids[0]?.length;
  console.log(
    `Fifteen ${size}×${size}, at once: ${runs.length} positions, ${meanWithError(
      runs.map(([length]) => length),
      1,
    )} moves, ` + `${figure(firstMs)} ms for the first, then ${meanWithError(laterMs, 1)} ms`,
  );
}

/** The player solves line by line and often strays, as people do. */
function benchReview(): void {
  const random = new Random(5);
  const runs = deals(4, DEALS).map((session) => {
    while (!session.hasWon) {
      const strays = random.fraction() < STRAY_SHARE;
      const direction = strays ? DIRECTIONS[random.below(4)] : solveByStages(session.grid.flat())[0];
      session.play({ direction: direction as Direction, count: 1 });
    }
    return timed(() => [...createFifteenAdviser(createFifteenSolver(cpuMs)).review(session)].length);
  });
  console.log(
    `Fifteen review: ${runs.length} games of ${meanWithError(runs.map(([moves]) => moves))} moves, ` +
      `${meanWithError(runs.map(([, ms]) => ms))} ms each`,
  );
}

function deals(size: number, count: number): Session[] {
  return Array.from({ length: count }, (_, index) => {
    const session = new Session(rulesFifteen, { size, seed: `bench-${index + 1}` });
    session.start();
    return session;
  });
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
