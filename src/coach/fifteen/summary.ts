import { type GameSummary, MOST_TURNING_POINTS, type MoveReview } from '../review.ts';
import { detoursOf, lossOf } from './detours.ts';
import type { RowPart, RowsProgress } from './method.ts';

/** Of one move or more. */
export function summariseFifteen(moves: readonly MoveReview[]): GameSummary {
  const first = moves[0] as MoveReview;
  const made = tilesOf(moves);
  const wasted = wasteOf(moves, made);
  const optimum = first.standingBefore ?? first.standing + first.count - first.loss;
  return {
    accuracy: (100 * (made - wasted)) / made,
    turningPoints: detoursOf(moves)
      .slice(0, MOST_TURNING_POINTS)
      .map(([start]) => start as MoveReview)
      .sort((a, b) => a.move - b.move),
    method: first.progress?.method ?? 'shortest',
    tiles: { made, optimum, wasted },
    // A review that was stopped has made no search.
    shortest: first.shortest ?? { length: optimum, proved: false },
    ...(first.progress && { rows: rowParts(moves, made) }),
  };
}

/** A loss includes the way back, which a game that stops early has not yet paid for. */
function wasteOf(moves: readonly MoveReview[], made: number): number {
  return Math.min(made, lossOf(moves));
}

/** A part begins where the one above it was first finished, so mending belongs to the part that it held up. */
function rowParts(moves: readonly MoveReview[], made: number): RowPart[] {
  const notes = moves.map(({ progress }) => progress as RowsProgress);
  const { parts, finishedBefore: given } = notes[0] as RowsProgress;
  const startMs = moves[0]?.move === 1 ? 0 : null;
  const timeAfter = (played: number): number | null =>
    played === 0 ? startMs : (notes[played - 1]?.ms ?? null);
  const wasteAfter = (played: number): number => wasteOf(moves.slice(0, played), made);
  const hasTimes = notes.some(({ ms }) => ms !== null);
  const rows: RowPart[] = [];
  for (let part = 0, begin = 0; part < parts; part++) {
    const last = notes.findIndex(({ finished }) => finished > part);
    const finished = part < given || last >= 0;
    if (!finished && begin === moves.length) break;
    const end = part < given ? 0 : finished ? last + 1 : moves.length;
    const [from, to] = [timeAfter(begin), timeAfter(end)];
    rows.push({
      rows: part < parts - 1 ? [part + 1] : [part + 1, part + 2],
      tiles: tilesOf(moves.slice(begin, end)),
      wasted: wasteAfter(end) - wasteAfter(begin),
      finished,
      ms: hasTimes && from !== null && to !== null ? to - from : null,
      coachTiles: end > begin ? (notes[begin] as RowsProgress).coachTiles : 0,
    });
    begin = end;
  }
  return rows;
}

export function tilesOf(moves: readonly MoveReview[]): number {
  return moves.reduce((total, { count }) => total + count, 0);
}
