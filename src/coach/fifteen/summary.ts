import { type GameSummary, MOST_TURNING_POINTS, type MoveReview } from '../review.ts';
import type { RowPart, RowsProgress } from './method.ts';

/** Of one move or more. */
export function summariseFifteen(moves: readonly MoveReview[]): GameSummary {
  const first = moves[0] as MoveReview;
  const last = moves.at(-1) as MoveReview;
  const made = sum(moves, ({ count }) => count);
  const wasted = wasteOf(moves, made);
  const optimum = first.standingBefore ?? first.standing + first.count - first.loss;
  const summary = {
    accuracy: (100 * (made - wasted)) / made,
    turningPoints: startsOfDetours(moves),
    moves: { made, optimum, wasted },
  };
  if (!first.progress) return summary;
  // A retry's own moves begin at a position that nobody searched.
  const shortest = first.progress.shortest ?? { length: optimum, proved: false };
  const length = Math.min(shortest.length, optimum, made + last.standing);
  return { ...summary, rows: rowParts(moves, made), shortest: { ...shortest, length } };
}

/** A loss includes the way back, which a game that stops early has not yet paid for. */
function wasteOf(moves: readonly MoveReview[], made: number): number {
  return Math.min(
    made,
    sum(moves, ({ loss }) => loss),
  );
}

/** Most wrong slides cost the same two moves, so what stands out is a run of them. */
function startsOfDetours(moves: readonly MoveReview[]): MoveReview[] {
  const detours: { start: MoveReview; wasted: number }[] = [];
  let current: (typeof detours)[number] | undefined;
  for (const move of moves) {
    if (move.loss === 0) current = undefined;
    else if (current) current.wasted += move.loss;
    else {
      current = { start: move, wasted: move.loss };
      detours.push(current);
    }
  }
  return detours
    .sort((a, b) => b.wasted - a.wasted)
    .slice(0, MOST_TURNING_POINTS)
    .map(({ start }) => start)
    .sort((a, b) => a.move - b.move);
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
      tiles: sum(moves.slice(begin, end), ({ count }) => count),
      wasted: wasteAfter(end) - wasteAfter(begin),
      finished,
      ms: hasTimes && from !== null && to !== null ? to - from : null,
      coachTiles: end > begin ? (notes[begin] as RowsProgress).coachTiles : 0,
    });
    begin = end;
  }
  return rows;
}

function sum(moves: readonly MoveReview[], amountOf: (move: MoveReview) => number): number {
  return moves.reduce((total, move) => total + amountOf(move), 0);
}
