import type { Direction } from '../../../board/direction.ts';
import { type ReadonlyGrid, toRows } from '../../../board/grid.ts';
import { drawsOf } from '../../../engine/draws.ts';
import { positionAt, type SpawnEvent } from '../../../engine/events.ts';
import { CHANCE_OF_FOUR } from '../board/bitboard.ts';
import { type Danger, FARTHEST_DANGER } from '../search/danger.ts';
import type { Judgement } from './judgement.ts';

export interface LineStep {
  readonly direction: Direction;
  readonly spawn: SpawnEvent;
}

interface Outcome {
  readonly cell: number;
  readonly rank: number;
  readonly chance: number;
  /** Of losing before the line ends. */
  readonly danger: number;
}

const isLikely = (chance: number): boolean => chance > 0.5;

/**
 * What typically follows a legal move: tiles of middling luck, and the coach's answers. It ends in the loss
 * exactly when even the best play is likelier than not to lose that soon.
 */
export function likelyLine(
  grid: ReadonlyGrid,
  first: Direction,
  judge: (grid: ReadonlyGrid) => Judgement,
): LineStep[] {
  const judgement = judge(grid);
  judgement.check(first);
  const start = judgement.study;
  const { danger } = start;
  const size = start.grid.length;
  const draw = drawsOf(String(start.grid))(0);
  const isLost = isLikely(start.dangerAfter(first, FARTHEST_DANGER));
  const line: LineStep[] = [];
  let study = start;
  let direction: Direction | undefined = first;
  for (let left = FARTHEST_DANGER - 1; direction; left--) {
    const board = Uint8Array.from(study.slides.get(direction) as Uint8Array);
    const typical = typicalOutcomes(outcomesOf(board, danger, left), isLost);
    const { cell, rank } = typical[draw(typical.length)] as Outcome;
    const at = positionAt(cell, size);
    line.push({ direction, spawn: { type: 'spawn', at, value: 2 ** rank } });
    if (left === 0) break;

    board[cell] = rank;
    const next = judge(
      toRows(
        Array.from(board, (each) => each && 2 ** each),
        size,
      ),
    );
    study = next.study;
    direction = next.ranking
      .map((move) => move.direction)
      .find((each) => isLost || !isLikely(danger.afterSlide(study.slides.get(each) as Uint8Array, left)));
  }
  return line;
}

function outcomesOf(board: Uint8Array, danger: Danger, left: number): Outcome[] {
  return [...board.keys()]
    .filter((cell) => board[cell] === 0)
    .flatMap((cell) =>
      [1 - CHANCE_OF_FOUR, CHANCE_OF_FOUR].map((chance, index) => {
        const spawned = board.slice();
        spawned[cell] = index + 1;
        return { cell, rank: index + 1, chance, danger: danger.afterSpawn(spawned, left) };
      }),
    );
}

/** Among the outcomes that keep the line to its fate, those of the median danger; 2s if there are any. */
function typicalOutcomes(outcomes: Outcome[], isLost: boolean): Outcome[] {
  const sorted = outcomes.sort((a, b) => a.danger - b.danger);
  const kept = sorted.filter(({ danger }) => isLikely(danger) === isLost);
  // A chance of one half, give or take its rounding, may have no outcome on its side.
  const fitting = kept.length > 0 ? kept : sorted;
  let half = fitting.reduce((total, { chance }) => total + chance, 0) / 2;
  const median = fitting.find(({ chance }) => {
    half -= chance;
    return half <= 0;
  }) as Outcome;
  const alike = fitting.filter(({ danger }) => danger === median.danger);
  const lowest = Math.min(...alike.map(({ rank }) => rank));
  return alike.filter(({ rank }) => rank === lowest);
}
