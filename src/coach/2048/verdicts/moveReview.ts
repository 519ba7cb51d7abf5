import { type Direction, OPPOSITE } from '../../../board/direction.ts';
import type { Session } from '../../../engine/session.ts';
import { playedMoves } from '../../playedMoves.ts';
import { isMarkedDown, type MoveReview } from '../../review.ts';
import { countEmptyRanks, ranksOf } from '../board/rankBoard.ts';
import { HOMES, type Home, stepsFromHome } from '../corner/home.ts';
import { habitBroken, keeping, legalSlides } from '../habits/habits.ts';
import { findReasons } from './findReasons.ts';
import { type Study, type Verdict, verdictOf } from './study.ts';

/** A player who keeps a side is still forced off it now and then. */
const MOST_FOURTH_SWIPES = 0.08;
/** In fewer moves a direction may go unused by chance. */
const FEWEST_TELLING_MOVES = 20;
/** Leaving home is advised only where staying loses this much. */
const PLAINLY_SAFER = 0.1;

/** Where a player's large tiles gather, and whether they play to keep them there. */
export interface Style {
  readonly home: Home;
  readonly keepsHome: boolean;
}

/** By the whole game: the side that is least often left, and its end that more often holds the highest tile. */
export function styleOf(session: Session): Style {
  const fits = HOMES.map((home) => ({ home, fourths: 0, cornered: 0 }));
  for (const { direction, after } of playedMoves(session)) {
    const ranks = ranksOf(after);
    for (const fit of fits) {
      fit.fourths += Number(direction === OPPOSITE[fit.home.side]);
      fit.cornered += Number(stepsFromHome(ranks, fit.home) === 0);
    }
  }
  const { home, fourths } = fits.sort(
    (a, b) => a.fourths - b.fourths || b.cornered - a.cornered,
  )[0] as (typeof fits)[number];
  const { cursor } = session;
  return { home, keepsHome: cursor >= FEWEST_TELLING_MOVES && fourths <= MOST_FOURTH_SWIPES * cursor };
}

/** Of a legal move. In an endgame the chances alone count, whatever the player's home. */
export function reviewMove(
  study: Study,
  played: Direction,
  { home, keepsHome }: Style,
  verdict = keepsHome && !study.endgame() ? verdictAtHome(study, played, home) : study.verdict(played),
): MoveReview {
  const { basis, grid } = study;
  const { grade, loss, value, best } = verdict;
  const isFault = isMarkedDown(verdict);
  const givenUp =
    isFault && keepsHome && habitBroken(grid, home, best.direction, homeMoves(study, home)[0] as Direction);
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
    reasons: isFault ? findReasons(study, played, best.direction) : [],
    habit: isFault ? habitBroken(grid, home, played, best.direction) : null,
    ...(isFault && { home, keepsHome }),
    ...((givenUp === 'side' || givenUp === 'corner') && { exception: givenUp }),
  };
}

/** The moves that keep the side and the corner, as far as any can. */
function homeMoves({ grid }: Study, home: Home): Direction[] {
  return keeping('corner', keeping('side', legalSlides(grid), home), home).map(({ direction }) => direction);
}

/** Measures a move against the best that stays at home. That never makes a verdict harsher. */
function verdictAtHome(study: Study, played: Direction, home: Home): Verdict {
  const verdict = study.verdict(played);
  const directions = verdict.loss > 0 ? homeMoves(study, home) : null;
  if (!directions || directions.includes(verdict.best.direction)) return verdict;
  const [best] = directions
    .map((direction) => ({ direction, ...study.verdict(direction) }))
    .sort((a, b) => a.loss - b.loss);
  if (!best || (best.loss >= PLAINLY_SAFER && isMarkedDown(verdict))) return verdict;
  const atHome = verdictOf(study.basis, verdict.value, {
    direction: best.direction,
    value: Math.max(best.value, verdict.value),
  });
  return isMarkedDown(verdict) || !isMarkedDown(atHome) ? atHome : { ...atHome, grade: 'good' };
}

function standingAfter(study: Study, played: Direction, { value }: Verdict): number {
  if (study.basis === 'score') return value;
  if (study.basis === 'safety') return 100 * value;
  return (100 * countEmptyRanks(study.slide(played) as Uint8Array)) / study.ranks.length;
}
