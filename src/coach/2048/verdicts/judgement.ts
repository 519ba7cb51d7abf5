import { type Direction, OPPOSITE } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { mismatch } from '../../../engine/inputError.ts';
import { isMarkedDown, type MoveReview } from '../../review.ts';
import { countEmptyRanks } from '../board/rankBoard.ts';
import { slidTiles } from '../board/slidTiles.ts';
import { type Home, type Leaving, stepsFromHome } from '../corner/home.ts';
import { habitBroken } from '../habits/habits.ts';
import type { Habit } from '../habits/report.ts';
import type { RankedMove } from '../search/rankedMove.ts';
import { lossOf } from '../search/scales.ts';
import type { Study } from '../search/study.ts';
import { FLOORS, gradeOf } from './grades.ts';
import { findReasons } from './reasons.ts';

/** Before such a tile, a broken habit does no harm that lasts. */
const FIRST_GUARDED_TILE = 64;
/** A swipe away from the side that moves only smaller tiles buries nothing. */
const LEAST_BURYING_TILE = 16;
/** A stop teaches a player with a home little where the cause cannot be shown, so it then takes this loss. */
const UNSEEN_SLIP = 0.08;

/** Counts of pairs or of walled-in tiles take an expert's eye. */
export function hasPlainCause({
  habit,
  reasons: [reason] = [],
}: Pick<MoveReview, 'habit' | 'reasons'>): boolean {
  return !!habit || (!!reason && reason.kind !== 'pairs' && reason.kind !== 'trapped');
}

/** People miss `ahead` and `chain` too often to be stopped for those alone. */
function isGuarded(habit: Habit | null, grid: ReadonlyGrid, played: Direction): boolean {
  if (!habit || habit === 'ahead' || habit === 'chain' || Math.max(...grid.flat()) < FIRST_GUARDED_TILE)
    return false;
  return (
    habit !== 'side' ||
    slidTiles(grid, played).some(({ hasMoved, value }) => hasMoved && value >= LEAST_BURYING_TILE)
  );
}

/** The coach's one opinion of a position: it orders the moves, and measures each against the first. */
export class Judgement {
  readonly study: Study;
  /** That of the corner method. There is none by the strongest, nor where an endgame's table plays. */
  readonly home: Home | undefined;
  readonly ranking: readonly RankedMove[];

  constructor(study: Study, home?: Home) {
    this.study = study;
    this.home = study.endgame ? undefined : home;
    this.ranking = study.ranking(home);
  }

  /** None when the game is over. */
  get first(): Direction | undefined {
    return this.ranking[0]?.direction;
  }

  /** None while the first move stays at home. */
  get leaving(): Leaving | undefined {
    const { home, first, study } = this;
    if (!home || !first || study.slides.size === 1) return undefined;
    const isHeld = stepsFromHome(study.ranks, home) === 0;
    if (first === OPPOSITE[home.side]) return isHeld ? 'side' : 'regroup';
    if (!isHeld || stepsFromHome(study.slides.get(first) as Uint8Array, home) === 0) return undefined;
    const keepsBoth = ([direction, slid]: [Direction, Uint8Array]): boolean =>
      direction !== OPPOSITE[home.side] && stepsFromHome(slid, home) === 0;
    return [...study.slides].some(keepsBoth) ? 'corner' : 'forced';
  }

  check(direction: Direction): void {
    if (!this.study.slides.has(direction))
      throw mismatch('illegal-move', 'a move that can be made', direction);
  }

  /** As the first move of a game that starts here. */
  verdictOn(played: Direction): MoveReview {
    this.check(played);
    const { study, home, leaving } = this;
    const exception = leaving === 'regroup' ? 'side' : leaving !== 'forced' && leaving;
    const first = this.first as Direction;
    const slid = study.slides.get(played) as Uint8Array;
    const { basis } = study.scale;
    const ofFirst = study.scale.value(first);
    const value = Math.min(study.scale.value(played), ofFirst);
    const loss = lossOf(basis, value, ofFirst);
    const grade = played === first ? 'best' : gradeOf(basis, loss);
    const hasHabits = played !== first && study.grid.length === 4 && !study.endgame;
    const habit = hasHabits ? habitBroken(study.grid, played, first, home) : null;
    const breaksHabit = isGuarded(habit, study.grid, played);
    const isFault = breaksHabit || isMarkedDown({ grade });
    const reasons = isFault ? findReasons(study, played, first) : [];
    const floor = home && !hasPlainCause({ habit, reasons }) ? UNSEEN_SLIP : 0;
    const isSlip = breaksHabit || loss > Math.max(FLOORS[basis].slip, floor);
    const standings = {
      score: value,
      safety: 100 * value,
      danger: (100 * countEmptyRanks(slid)) / slid.length,
    };
    return {
      move: 1,
      played,
      count: 1,
      better: played === first ? null : first,
      grade,
      loss,
      isSlip,
      standing: standings[basis],
      caveat: basis === 'danger' ? 'fallback' : null,
      basis,
      safety: basis === 'safety' ? value : null,
      bestSafety: basis === 'safety' ? ofFirst : null,
      reasons,
      habit: isFault ? habit : null,
      ...(home && { home, keepsHome: true }),
      ...(isFault && exception && { exception }),
    };
  }
}
