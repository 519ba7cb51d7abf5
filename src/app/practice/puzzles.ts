// Positions to practise, and the list of those that were missed.

import { type Direction, isDirection } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import { checkHome, type Home } from '../../coach/2048/corner/home.ts';
import { lossOf } from '../../coach/fifteen/detours.ts';
import { REVIEW_METHODS, type ReviewMethod } from '../../coach/fifteen/method.ts';
import type { Move } from '../../engine/events.ts';
import type { Session } from '../../engine/session.ts';
import { addDays, calendarDate } from '../calendar.ts';
import type { Review } from '../replay/review.ts';
import { turningPointsOf } from '../replay/turningPoints.ts';
import { sessionOfSetup } from '../sandbox.ts';
import { fingerprintOf } from '../saving/fingerprint.ts';
import type { StoredValues } from '../saving/storedValues.ts';

/** A turning point, as a question. */
export interface Puzzle {
  readonly game: string;
  readonly grid: Grid;
  readonly played: Move;
  readonly better: Direction;
  /** That of the review which found it, so that the same judge takes the answer. */
  readonly method?: ReviewMethod;
  /** In Fifteen, the extra moves of the whole detour that the move began. */
  readonly detour?: number;
  readonly home?: Home;
  readonly keepsHome?: boolean;
}

export interface MissedPuzzle extends Puzzle {
  /** The day on which it comes back. */
  readonly due: string;
}

const PREFIX = 'missed/';

/** The turning points of a reviewed game, in the order played. */
export function puzzlesOf(game: Session, review: Review): Puzzle[] {
  const { method } = review.summary.peek();
  return turningPointsOf(game, review)
    .sort((a, b) => a.verdict.move - b.verdict.move)
    .map(({ grid, detour, verdict: { played, count, better, home, keepsHome } }) => ({
      game: game.header.game,
      grid,
      played: { direction: played, count },
      better: better ?? played,
      ...(detour && { method, detour: lossOf(detour) }),
      ...(home && { home, keepsHome }),
    }));
}

/** A missed position comes back tomorrow. It is solved once it is answered at the first try on a later day. */
export function noteAnswer(progress: StoredValues, puzzle: Puzzle, isRight: boolean): void {
  const key = PREFIX + fingerprintOf(sessionOfSetup(puzzle));
  const today = calendarDate();
  const known = progress.get(key);
  if (!isRight) progress.set(key, { ...puzzle, due: addDays(today, 1), at: Date.now() });
  // The entry stays, empty, so that an older backup does not bring the position back.
  else if (isMissedPuzzle(known) && known.due <= today) progress.set(key, { at: Date.now() });
}

/** Those that have waited longest come first. */
export function missedPuzzles(progress: StoredValues): MissedPuzzle[] {
  return [...progress.all]
    .flatMap(([key, entry]) => (key.startsWith(PREFIX) && isMissedPuzzle(entry) ? [entry] : []))
    .sort((a, b) => Date.parse(a.due) - Date.parse(b.due));
}

/** An entry may come from any backup, so the rules must accept its board and its answer. */
function isMissedPuzzle(entry: unknown): entry is MissedPuzzle {
  try {
    const { game, grid, played, better, method, detour = 0, home, due } = entry as MissedPuzzle;
    if (home !== undefined) checkHome(home);
    const isLegal = (move: Move): boolean =>
      isDirection(move.direction) &&
      Number.isInteger(move.count) &&
      sessionOfSetup({ game, grid }).play(move) !== null;
    return (
      addDays(due, 0) === due &&
      (method === undefined || REVIEW_METHODS.includes(method)) &&
      Number.isInteger(detour) &&
      isLegal(played) &&
      isLegal({ direction: better, count: 1 })
    );
  } catch {
    return false;
  }
}
