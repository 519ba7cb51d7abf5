// Why a game of 2048 was lost, as far as its review can tell.
import { FLOORS } from '../../coach/2048/verdicts/grades.ts';
import type { MoveReview } from '../../coach/review.ts';

export interface Downfall {
  /** `lastMove`: the only slip to blame ended the game. `luck`: a few new tiles did most of the harm. */
  readonly blame: 'slip' | 'lastMove' | 'luck' | 'crowding';
  /** From which the game never recovered. */
  readonly move: number;
}

/** The last moves, whose best position the end is measured against. */
const LATE_MOVES = 150;
/** The fall begins when no later position is worth this share of that one. */
const STILL_SOUND = 0.9;
const UNLUCKY_TILES = 3;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Of a game that has no move left, reviewed to its end. Danger alone sees too few moves ahead to tell. */
export function downfallOf(moves: readonly MoveReview[]): Downfall | null {
  const last = moves.at(-1);
  const basis = last?.basis;
  if (!last || !basis || basis === 'danger') return null;
  const late = moves.slice(-LATE_MOVES).filter((move) => move.basis === basis);
  // What the position was worth after each move, and before it. By score, a standing includes the points made.
  const after = late.map(({ standing }) => standing - (basis === 'score' ? last.standing : 0));
  const before = late.map(({ loss }, index) => {
    const worth = after[index] as number;
    return basis === 'score' ? (loss < 1 ? worth / (1 - loss) : (after[index - 1] ?? 0)) : worth + 100 * loss;
  });
  const isMadeGood = (index: number): boolean =>
    Math.max(...after.slice(index)) >= ((before[index] as number) + (after[index] as number)) / 2;
  const lasting = late.filter(
    ({ loss }, index) => loss > FLOORS[basis].slip && (index === late.length - 1 || !isMadeGood(index)),
  );
  if (lasting[0] && sum(lasting.map(({ loss }) => loss)) > FLOORS[basis].mistake)
    return { blame: lasting[0] === last ? 'lastMove' : 'slip', move: lasting[0].move };

  const sound = Math.max(
    0,
    after.findLastIndex((worth) => worth >= STILL_SOUND * Math.max(...after)),
  );
  const harmByTiles = after.map((worth, index) => worth - (before[index + 1] ?? 0)).slice(sound);
  const worst = harmByTiles.sort((a, b) => b - a).slice(0, UNLUCKY_TILES);
  return {
    blame: sum(worst) > (after[sound] as number) / 2 ? 'luck' : 'crowding',
    move: (late[sound] as MoveReview).move,
  };
}
