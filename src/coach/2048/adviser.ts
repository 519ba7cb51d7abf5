import { type Direction, isDirection } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import { mismatch } from '../../engine/inputError.ts';
import type { Adviser, Approach, Evaluation, Hint } from '../adviser.ts';
import { checkLevel, type Level } from '../levels.ts';
import { playedMoves } from '../playedMoves.ts';
import { remembering } from '../remembering.ts';
import { isMarkedDown, type MoveReview } from '../review.ts';
import { isExpertBoard } from './board/expertBoard.ts';
import { countEmptyRanks } from './board/rankBoard.ts';
import { aimOf, cellsOfAim } from './corner/aim.ts';
import { suitsCorner } from './method.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { findReasons } from './verdicts/findReasons.ts';
import { likelyLine } from './verdicts/likelyLine.ts';
import { Study, type Verdict } from './verdicts/study.ts';

export function create2048Adviser(networks: Networks, approach: Approach = {}): Required<Adviser> {
  const searches = createSearches(networks);
  /** Leaves the big network out where it is not the judge, so that its arrival changes no likely line there. */
  const studyAsJudge = (grid: ReadonlyGrid): Study =>
    new Study(isExpertBoard(grid) ? searches : { ...searches, big: null }, grid);

  function evaluate(grid: ReadonlyGrid, level: Level = 'standard'): Evaluation {
    checkLevel(level);
    const study = new Study(searches, grid);
    const suited = suitsCorner(grid.length) ? approach : {};
    const directions = remembering(() => study.ranking(level, suited).map(({ direction }) => direction));
    return {
      directions,
      hint: () => hintOf(study, directions()[0], level, suited),
      verdict: ({ direction }) => reviewMove(checkedFor(study, direction), direction),
    };
  }

  return {
    evaluate,

    *review(session) {
      for (const turn of playedMoves(session)) {
        const verdict = evaluate(turn.before).verdict(turn);
        const earned = verdict.basis === 'score' ? turn.scoreBefore : 0;
        yield { ...verdict, move: turn.move, standing: earned + verdict.standing };
      }
    },

    likelyLine: (grid, direction) =>
      likelyLine(checkedFor(studyAsJudge(grid), direction), direction, studyAsJudge),
  };
}

function checkedFor(study: Study, direction: Direction): Study {
  if (isDirection(direction) && study.slide(direction)) return study;
  throw mismatch('illegal-move', 'a move that can be made', direction);
}

function hintOf(
  study: Study,
  direction: Direction | undefined,
  level: Level,
  approach: Approach,
): Hint | null {
  if (!direction) return null;
  const home = study.homeFor(approach);
  // On 3×3 every level searches alike.
  const caveat = level === 'quick' && study.grid.length > 3 ? 'quick' : null;
  return {
    direction,
    caveat: home || study.usesNetwork ? caveat : 'fallback',
    purpose: aimOf(study.grid, direction, home),
    cells: cellsOfAim(study.grid, direction, home),
  };
}

function reviewMove(study: Study, played: Direction): MoveReview {
  const { basis } = study;
  const verdict = study.verdict(played);
  const { grade, loss, value, best } = verdict;
  return {
    move: 1,
    played,
    count: 1,
    better: loss > 0 ? best.direction : null,
    grade,
    loss,
    standing: standingAfter(study, played, verdict),
    caveat: study.isRough ? 'fallback' : null,
    basis,
    safety: basis === 'safety' ? value : null,
    bestSafety: basis === 'safety' ? best.value : null,
    reasons: isMarkedDown(verdict) ? findReasons(study, played, best.direction) : [],
  };
}

function standingAfter(study: Study, played: Direction, { value }: Verdict): number {
  if (study.basis === 'score') return value;
  if (study.basis === 'safety') return 100 * value;
  return (100 * countEmptyRanks(study.slide(played) as Uint8Array)) / study.ranks.length;
}
