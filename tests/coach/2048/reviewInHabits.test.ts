import { beforeAll, expect, it } from 'vitest';
import { habitPlayer } from '../../../scripts/bench/coachHabitPlayers.ts';
import { hobbyistPlayer, play2048 } from '../../../scripts/bench/coachPlayers.ts';
import { Random } from '../../../scripts/train/random.ts';
import { OPPOSITE } from '../../../src/board/direction.ts';
import { HOMES } from '../../../src/coach/2048/corner/home.ts';
import { adviserOf } from '../../../src/coach/catalogue.ts';
import { reviewSession } from '../../../src/coach/gameReview.ts';
import { playedMoves } from '../../../src/coach/playedMoves.ts';
import { isMarkedDown } from '../../../src/coach/review.ts';
import { loadSmallJudges } from '../../../src/modules/networks.ts';

let keepers: ReturnType<typeof reviewed>[];
let hobbyists: typeof keepers;
let tools: object;

function reviewed(player, seed, home) {
  const session = play2048(player, seed);
  return { home, session, ...reviewSession(adviserOf('2048', tools), session) };
}

beforeAll(async () => {
  tools = { big: null, small: await loadSmallJudges() };
  keepers = HOMES.map((home, seed) =>
    reviewed(habitPlayer(['side', 'corner'], home, new Random(seed)), `k${seed}`, home),
  );
  hobbyists = [1, 2, 3].map((seed) => reviewed(hobbyistPlayer(new Random(seed)), `h${seed}`));
});

it('gives two turning points in three a habit, or a reason that a beginner can see', () => {
  for (const games of [keepers, hobbyists]) {
    const points = games.flatMap(({ turningPoints }) => turningPoints);
    const plain = points.filter(
      ({ habit, reasons }) => habit || /danger|corner|merge|room/.test(reasons[0]?.kind),
    );
    expect(plain.length / points.length).toBeGreaterThan(2 / 3);
  }
});

it('advises the direction that a player never uses only where that is plainly safer, and says so', () => {
  const fourths = keepers.flatMap(({ home, moves }) =>
    moves.filter(({ better }) => better === OPPOSITE[home.side]),
  );
  expect(fourths.length).toBeGreaterThan(3);
  expect(fourths.filter(({ exception, loss }) => exception !== 'side' || loss < 0.1)).toEqual([]);
});

it.each([true, false])("gives in practice the review's verdict, where keepsHome is %s", (keepsHome) => {
  const { session, moves } = [
    ...keepers,
    ...hobbyists,
    reviewed(habitPlayer([], HOMES[0], new Random(1)), 'none'),
  ].find((game) => game.moves.some((move) => move.keepsHome === keepsHome));
  const faults = [...playedMoves(session)].filter(({ move }) => isMarkedDown(moves[move - 1]));
  expect(faults.length).toBeGreaterThan(3);
  for (const { move, before, direction } of faults) {
    const adviser = adviserOf('2048', tools, { home: moves[move - 1].home, keepsHome });
    expect({ ...adviser.evaluate(before).verdict({ direction, count: 1 }), move }).toEqual(moves[move - 1]);
  }
});
