import { type Direction, isDirection } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import { mismatch } from '../../engine/inputError.ts';
import type { Adviser, Evaluation, Hint } from '../adviser.ts';
import type { Approach } from '../approach.ts';
import { checkLevel, type Level } from '../levels.ts';
import { playedMoves } from '../playedMoves.ts';
import { remembering } from '../remembering.ts';
import { isExpertBoard } from './board/expertBoard.ts';
import { aimOf, cellsOfAim } from './corner/aim.ts';
import { homeOfBoard } from './corner/home.ts';
import type { Chances } from './endgame/chances.ts';
import { suitsCorner } from './method.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { likelyLine } from './verdicts/likelyLine.ts';
import { reviewMove, styleOf } from './verdicts/moveReview.ts';
import { Study } from './verdicts/study.ts';

export function create2048Adviser(
  networks: Networks,
  approach: Approach = {},
): Adviser & Required<Pick<Adviser, 'likelyLine'>> {
  const searches = createSearches(networks);
  /** Leaves the big network out where it is not the judge, so that its arrival changes no likely line there. */
  const studyAsJudge = (grid: ReadonlyGrid): Study =>
    new Study(isExpertBoard(grid) ? searches : { ...searches, big: null }, grid);

  function evaluate(grid: ReadonlyGrid, level: Level = 'standard'): Evaluation {
    checkLevel(level);
    const study = new Study(searches, grid);
    // Where a position is worked out exactly, no method has anything to add.
    const suited = suitsCorner(grid.length) && !study.endgameFor(level) ? approach : {};
    const directions = remembering(() => study.ranking(level, suited).map(({ direction }) => direction));
    const chances = (): Chances | null => study.endgameFor(level)?.chances ?? null;
    return {
      directions,
      chances,
      hint: () => hintOf(study, directions()[0], level, suited),
      verdict: ({ direction }) =>
        reviewMove(
          checkedFor(study, direction),
          direction,
          {
            home: approach.home ?? homeOfBoard(grid),
            keepsHome: approach.keepsHome ?? !!approach.home,
          },
          // Beside the chances themselves, a weaker method's hint needs no excuse.
          chances() ? study.verdictByChance(direction) : undefined,
        ),
    };
  }

  return {
    evaluate,

    *review(session) {
      const style = styleOf(session);
      for (const turn of playedMoves(session)) {
        const verdict = reviewMove(new Study(searches, turn.before), turn.direction, style);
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
    caveat: home || study.usesNetwork || study.endgameFor(level) ? caveat : 'fallback',
    purpose: aimOf(study.grid, direction, home),
    cells: cellsOfAim(study.grid, direction, home),
  };
}
