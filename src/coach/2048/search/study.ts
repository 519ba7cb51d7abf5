import type { Direction } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { checkGrid } from '../../../engine/header.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import type { Level } from '../../approach.ts';
import { remembering } from '../../remembering.ts';
import { toBitboard } from '../board/bitboard.ts';
import { ranksOf, type Slides, slidesOf } from '../board/rankBoard.ts';
import { goesAgainst, type Home, stepsFromHome } from '../corner/home.ts';
import { searchCorner } from '../corner/search.ts';
import { type Endgame, endgameOf } from '../endgame/chances.ts';
import { downgrade } from '../networks/downgrade.ts';
import { FLOORS } from '../verdicts/grades.ts';
import { Danger } from './danger.ts';
import { bestFirst, type RankedMove } from './rankedMove.ts';
import { searchWithoutNetwork } from './rankSearch.ts';
import { BUDGETS_3X3, dangerScale, lossOf, type Scale, safetyScale, scale3x3, scoreScale } from './scales.ts';
import type { Networks, Searches } from './searches.ts';

/** 64. A tile this large keeps its cell for a long while. */
const LARGE_RANK = 6;
/** By the number of large tiles. Nine losses in ten come with six or more, which is a quarter of the moves. */
const STANDARD_BUDGETS = [200, 200, 200, 200, 200, 500, 2500, 9000];
const SCALES: Readonly<Record<Level, number>> = { quick: 0, standard: 1, deep: 20 };

/** How many boards a search values before it stops going deeper. The work goes where games are lost. */
export function budgetFor(ranks: readonly number[], level: Level): number {
  const largeTiles = ranks.filter((rank) => rank >= LARGE_RANK).length;
  return SCALES[level] * (STANDARD_BUDGETS[Math.min(largeTiles, STANDARD_BUDGETS.length - 1)] as number);
}

/** How many new tiles ahead the danger lies that grades a move where no network can. */
export const GRADED_DANGER = 4;
/** 1024, the largest tile that a game on 3×3 can make. */
const TOP_RANK_3X3 = 10;
/** 2048. The safety judge has hardly met a larger tile, and from this one on it would cost the big network games. */
const TOP_RANK_SAFETY = 11;

/** What each network does on a board: judge its moves, or only choose among those that are as safe. */
export function networksFor(
  grid: ReadonlyGrid,
  isByCorner: boolean,
): Partial<Record<keyof Networks, 'judges' | 'hints'>> {
  if (grid.length !== 4) return grid.length < 4 ? { small: 'judges' } : {};
  const topRank = Math.max(...ranksOf(grid));
  if (isByCorner && topRank <= TOP_RANK_SAFETY) return { small: 'judges' };
  return { small: 'judges', big: topRank >= TOP_RANK_SAFETY ? 'judges' : 'hints' };
}

/** One position, with the searches that order its moves and the scale that measures them. */
export class Study {
  readonly grid: ReadonlyGrid;
  readonly ranks: readonly number[];
  readonly slides: Slides;
  readonly danger: Danger;
  /** False where the fallback stands in for the strongest method. */
  readonly usesNetwork: boolean;
  /** `null` unless an exact table plays here, which it then does for every method. */
  readonly endgame: Endgame | null;
  readonly scale: Scale;
  readonly #level: Level;
  readonly #strongest: () => RankedMove[];
  readonly #isNetworkUnchecked: boolean;

  constructor({ big, survival, score3x3 }: Searches, grid: ReadonlyGrid, level: Level) {
    checkGrid(rules2048, grid);
    const ranks = ranksOf(grid);
    const twin = downgrade(ranks);
    const topRank = Math.max(...ranks);
    const search3x3 =
      score3x3 && grid.length === 3 && topRank <= TOP_RANK_3X3
        ? remembering((budget: number) => score3x3.search(toBitboard(ranks), budget))
        : null;
    this.grid = grid;
    this.ranks = ranks;
    this.slides = slidesOf(Uint8Array.from(ranks));
    this.danger = new Danger(grid.length);
    this.usesNetwork = !!(big && twin) || !!search3x3;
    this.endgame = level === 'quick' ? null : endgameOf(ranks);
    this.#level = level;
    this.#isNetworkUnchecked = !!twin && topRank >= TOP_RANK_SAFETY;
    this.#strongest = remembering(() => {
      const byNetwork =
        big && twin ? big.search(toBitboard(twin), budgetFor(ranks, level)) : search3x3?.(BUDGETS_3X3.play);
      const moves = bestFirst(byNetwork ?? searchWithoutNetwork(ranks, level));
      return this.endgame?.rank(moves) ?? moves;
    });
    const byDanger = dangerScale((direction) => this.dangerAfter(direction, GRADED_DANGER));
    if (search3x3) this.scale = scale3x3(search3x3);
    else if (twin && topRank <= TOP_RANK_SAFETY)
      this.scale = survival ? safetyScale(survival, toBitboard(ranks)) : byDanger;
    else this.scale = this.usesNetwork || this.endgame ? scoreScale(this.#strongest) : byDanger;
  }

  /** The legal moves, best first: by the corner method for a home, and without one by the strongest. */
  ranking(home?: Home): RankedMove[] {
    if (this.endgame || (!home && this.#isNetworkUnchecked)) return this.#strongest();
    const { basis } = this.scale;
    // The strongest method gives up no safety at all, so no loss hangs on whether the big network has arrived.
    if (!home) return this.#ledBySound(this.#strongest(), basis === 'safety' ? 0 : FLOORS[basis].inaccuracy);
    // Winning a lost corner back may take any swipe. One that is held is given up only for safety's sake.
    const isHeld = stepsFromHome(this.ranks, home) === 0;
    const strays = ({ direction }: RankedMove): number =>
      Number(isHeld && goesAgainst(home, direction, this.slides));
    const moves = searchCorner(this.ranks, home, this.#level).sort((a, b) => strays(a) - strays(b));
    return this.#ledBySound(moves, FLOORS[basis].inaccuracy);
  }

  /** It is 1 for a blocked move. */
  dangerAfter(direction: Direction, within: number): number {
    const slid = this.slides.get(direction);
    return slid ? this.danger.afterSlide(slid, within) : 1;
  }

  /** Puts the first move that loses little enough on the scale at the front. Values then never rise. */
  #ledBySound(moves: readonly RankedMove[], mostLoss: number): RankedMove[] {
    const { basis, top, value } = this.scale;
    const sound = moves.find(({ direction }) => lossOf(basis, value(direction), top()) <= mostLoss);
    if (!sound) return [];
    const others = moves.filter((move) => move !== sound);
    return [
      sound,
      ...bestFirst(others).map((move) => ({ ...move, value: Math.min(move.value, sound.value) })),
    ];
  }
}
