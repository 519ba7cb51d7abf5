import { type Direction, isDirection } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import { mismatch } from '../../engine/inputError.ts';
import type { Adviser, Hint } from '../adviser.ts';
import { checkLevel, type Level } from '../levels.ts';
import { playedMoves } from '../playedMoves.ts';
import type { MoveReview } from '../review.ts';
import { isMarkedDown } from '../review.ts';
import { isExpertBoard } from './board/expertBoard.ts';
import { countEmptyRanks } from './board/rankBoard.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { findReasons } from './verdicts/findReasons.ts';
import { type LineStep, likelyLine } from './verdicts/likelyLine.ts';
import { Study, type Verdict } from './verdicts/study.ts';

export interface Adviser2048 extends Adviser {
  /** A short line that starts with a legal move, and is typical of what follows it. */
  likelyLine(grid: ReadonlyGrid, direction: Direction): LineStep[];
}

/** A hint is explained only against a move that loses this much more. A fact alone may be of no weight. */
const LOSS_WORTH_A_REASON = 0.02;

export function create2048Adviser(networks: Networks): Adviser2048 {
  const searches = createSearches(networks);
  /** Leaves the big network out where it is not the judge, so that its arrival changes nothing there. */
  const studyAsJudge = (grid: ReadonlyGrid): Study =>
    new Study(isExpertBoard(grid) ? searches : { ...searches, big: null }, grid);

  function studyBefore(grid: ReadonlyGrid, direction: Direction): Study {
    const study = studyAsJudge(grid);
    if (!isDirection(direction) || !study.slide(direction)) {
      throw mismatch('illegal-move', 'a move that can be made', direction);
    }
    return study;
  }

  return {
    hint(grid, level) {
      checkLevel(level);
      return hintOf(new Study(searches, grid), level);
    },

    judge: (grid, { direction }) => reviewMove(studyBefore(grid, direction), direction, 1, 0),

    *review(session) {
      for (const { move, direction, before, scoreBefore } of playedMoves(session)) {
        yield reviewMove(studyAsJudge(before), direction, move, scoreBefore);
      }
    },

    likelyLine: (grid, direction) => likelyLine(studyBefore(grid, direction), direction, studyAsJudge),
  };
}

function hintOf(study: Study, level: Level): Hint | null {
  const [direction, ...others] = study.ranking(level).map((move) => move.direction);
  if (!direction) return null;
  // On 3×3 every level searches alike.
  const caveat = level === 'quick' && study.grid.length > 3 ? 'quick' : null;
  return {
    direction,
    caveat: study.usesNetwork ? caveat : 'fallback',
    reason: level === 'quick' ? null : reasonFor(study, direction, others),
  };
}

/** Against the most tempting of the other moves that is really worse. */
function reasonFor(study: Study, hinted: Direction, others: Direction[]): NonNullable<Hint['reason']> | null {
  const { loss } = study.verdict(hinted);
  for (const against of others) {
    if (study.verdict(against, false).loss - loss < LOSS_WORTH_A_REASON) continue;
    const [fact] = findReasons(study, against, hinted);
    if (fact) return { against, fact };
  }
  return null;
}

function reviewMove(study: Study, played: Direction, move: number, scoreBefore: number): MoveReview {
  const { basis } = study;
  const verdict = study.verdict(played);
  const { grade, loss, value, best } = verdict;
  return {
    move,
    played,
    count: 1,
    better: loss > 0 ? best.direction : null,
    grade,
    loss,
    standing: standingAfter(study, played, verdict, scoreBefore),
    caveat: study.isRough ? 'fallback' : null,
    basis,
    safety: basis === 'safety' ? value : null,
    bestSafety: basis === 'safety' ? value + loss : null,
    reasons: isMarkedDown(verdict) ? findReasons(study, played, best.direction) : [],
  };
}

function standingAfter(study: Study, played: Direction, { value }: Verdict, scoreBefore: number): number {
  if (study.basis === 'score') return scoreBefore + value;
  if (study.basis === 'safety') return 100 * value;
  return (100 * countEmptyRanks(study.slide(played) as Uint8Array)) / study.ranks.length;
}
