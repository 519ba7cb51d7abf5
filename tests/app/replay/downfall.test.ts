import { expect, it } from 'vitest';
import { downfallOf } from '../../../src/app/replay/downfall.ts';

/** Each is a standing, or a standing and the loss of the move that left it. */
const movesOf = (basis, standings) =>
  standings.map((each, index) => {
    const [standing, loss = 0] = [each].flat();
    return { move: index + 1, basis, standing, loss };
  });
const sinking = Array.from({ length: 35 }, (_, step) => 70 - 2 * step);

it.each([
  ['slip', 3, 'safety', [98, 97, [60, 0.35], 55, 40, [0, 0.3]]],
  ['slip', 2, 'safety', [98, [88, 0.1], 90, 85, [0, 0.8]]],
  ['lastMove', 4, 'safety', [98, [60, 0.35], 95, [0, 0.9]]],
  ['luck', 5, 'safety', [98, [60, 0.35], 70, 95, 96, 30, [0, 0.1]]],
  ['crowding', 1, 'safety', [80, ...sinking]],
  ['slip', 2, 'score', [300_000, [200_000, 0.55], 190_000, 120_000]],
  ['luck', 2, 'score', [300_000, 299_000, 130_000, 120_000]],
])('blames %s from move %i, by %s', (blame, move, basis, standings) => {
  expect(downfallOf(movesOf(basis, standings))).toEqual({ blame, move });
});
