import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { checkGrid } from '../../../engine/header.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import type { Approach } from '../../approach.ts';
import type { Level } from '../../levels.ts';
import { remembering } from '../../remembering.ts';
import { type Grade, isMarkedDown } from '../../review.ts';
import { toBitboard } from '../board/bitboard.ts';
import { isExpertBoard } from '../board/expertBoard.ts';
import { BLOCKED, ranksOf, slideRanks } from '../board/rankBoard.ts';
import { checkHome, HOMES, type Home, homeOfBoard, isPlainlyElsewhere } from '../corner/home.ts';
import { searchCorner } from '../corner/search.ts';
import { type Endgame, endgameOf } from '../endgame/chances.ts';
import { downgrade } from '../networks/downgrade.ts';
import { BUDGETS_3X3, budgetFor } from '../search/budget.ts';
import { Danger } from '../search/danger.ts';
import { searchWithoutNetwork } from '../search/fallback.ts';
import { bestFirst, bestOf, type RankedMove, valueAmong } from '../search/rankedMove.ts';
import type { Searches } from '../search/searches.ts';
import type { Basis } from './basis.ts';
import { gradeOf } from './grades.ts';
import { plainScale, type Scale, safetyScale, scale3x3 } from './scales.ts';

/** How many new tiles ahead the danger lies that grades a move where no network can. */
export const GRADED_DANGER = 4;
/** 1024, the largest tile that a game on 3×3 can make. */
const TOP_RANK_3X3 = 10;
/** 2048. The safety judge has hardly met a larger tile. */
const TOP_RANK_SAFETY = 11;
/** Those that the app gives hints at. */
const HINT_LEVELS: readonly Level[] = ['quick', 'standard'];
/**
 * Smaller losses count as none. Mirror-image moves are summed in another order and may differ in the last
 * digits, and the safety judge cannot tell a fifth of a point.
 */
const NO_LOSS: Readonly<Record<Basis, number>> = { safety: 0.002, score: 1e-9, danger: 1e-9 };

export interface Verdict {
  readonly grade: Grade;
  readonly loss: number;
  /** The move's value in terms of the basis. */
  readonly value: number;
  readonly best: RankedMove;
}

/**
 * The coach's view of one position. Advice and verdicts both come from here, which is what keeps a move
 * that was advised from being marked down.
 */
export class Study {
  readonly grid: ReadonlyGrid;
  readonly ranks: readonly number[];
  readonly basis: Basis;
  readonly danger: Danger;
  /** False where the fallback ranks the moves. */
  readonly usesNetwork: boolean;
  /** `null` unless this is an endgame that the table plays. */
  readonly endgame: () => Endgame | null;
  /** The legal moves, best first, as the table, the network or the fallback sees them. */
  private readonly search: (level: Level) => RankedMove[];
  private readonly scale: Scale;
  /** Here the verdict gives way to the advice. On other boards it is the other way round. */
  private readonly isExpert: boolean;
  /** Here it gives way to the corner method too, which has no big network to ask. */
  private readonly isPastSafety: boolean;

  constructor({ big, survival, score3x3 }: Searches, grid: ReadonlyGrid) {
    checkGrid(rules2048, grid);
    const ranks = ranksOf(grid);
    const twin = downgrade(ranks);
    const topRank = Math.max(...ranks);
    let byNetwork: ((level: Level) => RankedMove[]) | undefined;
    let byScore = plainScale(() => this.search('standard'));
    if (big && twin) {
      byNetwork = (level) => big.search(toBitboard(twin), budgetFor(ranks, level));
    } else if (score3x3 && grid.length === 3 && topRank <= TOP_RANK_3X3) {
      const search = remembering((budget: number) => score3x3.search(toBitboard(ranks), budget));
      byNetwork = () => search(BUDGETS_3X3.play);
      byScore = scale3x3(search);
    }
    this.usesNetwork = byNetwork !== undefined;
    this.endgame = remembering(() => endgameOf(ranks));
    this.search = remembering((level) => {
      const moves = bestFirst(byNetwork?.(level) ?? searchWithoutNetwork(ranks, level));
      return this.endgameFor(level)?.rank(moves) ?? moves;
    });
    if (grid.length === 4 && topRank <= TOP_RANK_SAFETY) {
      this.basis = survival ? 'safety' : 'danger';
    } else {
      this.basis = this.usesNetwork ? 'score' : 'danger';
    }
    if (this.basis === 'safety' && survival) this.scale = safetyScale(survival, toBitboard(ranks));
    else this.scale = this.basis === 'score' ? byScore : this.dangerScale();
    this.grid = grid;
    this.ranks = ranks;
    this.danger = new Danger(grid.length);
    this.isExpert = twin !== null && isExpertBoard(grid);
    this.isPastSafety = this.isExpert && topRank > TOP_RANK_SAFETY;
  }

  /** Whether a verdict here lacks a network. */
  get isRough(): boolean {
    return this.basis === 'danger' || (this.isExpert && !this.usesNetwork);
  }

  /** The home that the corner method plays for here; none for another method. */
  homeFor({ method, home }: Approach): Home | undefined {
    if (home !== undefined) checkHome(home);
    if (method !== 'corner') return undefined;
    // A review must excuse the hints for every home that is played for, so those had better be few.
    const isKept = home && !(this.isPastSafety && isPlainlyElsewhere(this.grid, home));
    return isKept ? home : homeOfBoard(this.grid);
  }

  /** The endgame, if the strongest method goes by it at this level. */
  endgameFor(level: Level): Endgame | null {
    return level === 'quick' ? null : this.endgame();
  }

  /** The legal moves, best first. A move that would be marked down gives way to the first that would not. */
  ranking(level: Level, approach: Approach = {}): RankedMove[] {
    const home = this.homeFor(approach);
    const moves = home ? searchCorner(this.ranks, home, level) : this.search(level);
    if (home ? this.isPastSafety : this.isExpert || this.basis === 'score') return moves;
    if (!home && this.endgameFor(level)) return moves;
    const losses: number[] = [];
    const sound = moves.find(({ direction }) => {
      if (this.scale.isClear?.(direction)) return true;
      const verdict = this.judged(direction, false);
      if (isMarkedDown(verdict)) losses.push(verdict.loss);
      return !isMarkedDown(verdict);
    });
    if (!sound) return [];
    const others = moves
      .filter((move) => move !== sound)
      .map(({ direction, value }, index) => ({
        direction,
        value: Math.min(value, sound.value * (1 - (losses[index] ?? 0))),
      }));
    return [sound, ...bestFirst(others)];
  }

  /** Of a legal move in an endgame, by its share of the best chance, whoever may have advised it. */
  verdictByChance(played: Direction): Verdict {
    const moves = this.search('standard');
    return verdictOf('score', valueAmong(moves, played), bestOf(moves));
  }

  /** Of a legal move. */
  verdict(played: Direction): Verdict {
    if (this.endgame()) return this.excused(played, this.verdictByChance(played));
    const verdict = this.judged(played, true);
    const { best } = verdict;
    if (!isMarkedDown(verdict) || !this.isExpert) return verdict;
    if (this.usesNetwork && this.search('standard')[0]?.direction === played) {
      return verdictOf(this.basis, best.value, best);
    }
    return this.excused(played, verdict);
  }

  /** The board after a slide; `null` when it is blocked. */
  slide(direction: Direction): Uint8Array | null {
    const slid = new Uint8Array(this.ranks.length);
    return slideRanks(Uint8Array.from(this.ranks), this.grid.length, direction, slid) === BLOCKED
      ? null
      : slid;
  }

  /** Of a legal move. */
  dangerAfter(direction: Direction, within: number): number {
    return this.danger.afterSlide(this.slide(direction) as Uint8Array, within);
  }

  /** As the scale has it. Without `isFinal`, it spares the long search that bears out a mistake on 3×3. */
  private judged(played: Direction, isFinal: boolean): Verdict {
    return verdictOf(this.basis, this.scale.value(played, isFinal), this.scale.best());
  }

  /** The chance of outlasting the next few tiles. No move beats one that is sure to, so the rest can wait. */
  private dangerScale(): Scale {
    const value = (direction: Direction): number => 1 - this.dangerAfter(direction, GRADED_DANGER);
    const best = (): RankedMove => {
      const legal = DIRECTIONS.filter((direction) => this.slide(direction));
      const sure = legal.find((direction) => value(direction) === 1);
      return bestOf((sure ? [sure] : legal).map((direction) => ({ direction, value: value(direction) })));
    };
    return { best, value, isClear: (direction) => value(direction) === 1 };
  }

  private excused(played: Direction, verdict: Verdict): Verdict {
    return isMarkedDown(verdict) && this.mayBeHint(played) ? { ...verdict, grade: 'good' } : verdict;
  }

  /** Without the big network there is no telling, since any move may be one that it advised. */
  private mayBeHint(played: Direction): boolean {
    if (!this.usesNetwork) return true;
    const advises = (moves: RankedMove[]): boolean => bestFirst(moves)[0]?.direction === played;
    // A review is told no home, so it allows for every one that is still played for.
    const homes = this.isPastSafety
      ? HOMES.map((home) => this.homeFor({ method: 'corner', home }) as Home)
      : [];
    return HINT_LEVELS.some(
      (level) =>
        advises(this.search(level)) ||
        advises(searchWithoutNetwork(this.ranks, level)) ||
        [...new Set(homes)].some((home) => advises(searchCorner(this.ranks, home, level))),
    );
  }
}

export function verdictOf(basis: Basis, value: number, best: RankedMove): Verdict {
  const gap = basis === 'score' ? 1 - value / best.value : best.value - value;
  const loss = gap > NO_LOSS[basis] ? gap : 0;
  return { grade: gradeOf(basis, loss), loss, value: loss > 0 ? value : best.value, best };
}
