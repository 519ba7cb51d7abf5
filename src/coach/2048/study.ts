import { DIRECTIONS, type Direction } from '../../board/direction.ts';
import type { ReadonlyGrid } from '../../board/grid.ts';
import { checkGrid } from '../../engine/header.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import type { Level } from '../levels.ts';
import type { Grade } from '../review.ts';
import type { Basis } from './basis.ts';
import { toBitboard } from './bitboard.ts';
import { BUDGET_3X3, budgetFor } from './budget.ts';
import { Danger } from './danger.ts';
import { downgrade } from './downgrade.ts';
import { isExpertBoard } from './expertBoard.ts';
import { searchWithoutNetwork } from './fallback.ts';
import { gradeOf, isMarkedDown } from './grades.ts';
import { BLOCKED, ranksOf, slideRanks } from './rankBoard.ts';
import type { RankedMove } from './rankedMove.ts';
import { safetiesOf } from './safety.ts';
import type { Searches } from './searches.ts';

/** How many new tiles ahead the danger lies that grades a move where no network can. */
export const GRADED_DANGER = 4;
/** 1024, the largest tile that a game on 3×3 can make. */
const TOP_RANK_3X3 = 10;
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
  /** The search by which a network ranks the moves here; `null` where the fallback does. */
  private readonly searchByNetwork: ((level: Level) => RankedMove[]) | null = null;
  private readonly safeties: ((played: Direction) => RankedMove[]) | null = null;
  /** The big network would judge this board, but has not arrived. */
  private readonly lacksJudge: boolean;
  private readonly searched: Partial<Record<Level, RankedMove[]>> = {};

  constructor({ big, survival, score3x3 }: Searches, grid: ReadonlyGrid) {
    checkGrid(rules2048, grid);
    const ranks = ranksOf(grid);
    const twin = downgrade(ranks);
    const isExpert = isExpertBoard(grid);
    if (big && twin) {
      const board = toBitboard(twin);
      this.searchByNetwork = (level) => big.search(board, budgetFor(board, level));
    } else if (score3x3 && grid.length === 3 && Math.max(...ranks) <= TOP_RANK_3X3) {
      this.searchByNetwork = () => score3x3.search(toBitboard(ranks), BUDGET_3X3);
    }
    if (grid.length === 4 && !isExpert) {
      this.safeties = survival && safetiesOf(survival, toBitboard(ranks));
      this.basis = survival ? 'safety' : 'danger';
    } else {
      this.basis = this.usesNetwork ? 'score' : 'danger';
    }
    this.grid = grid;
    this.ranks = ranks;
    this.danger = new Danger(grid.length);
    this.lacksJudge = isExpert && twin !== null && !big;
  }

  get usesNetwork(): boolean {
    return this.searchByNetwork !== null;
  }

  /** The legal moves, best first. A move that would be marked down gives way to the first that would not. */
  ranking(level: Level): RankedMove[] {
    const moves = this.search(level);
    if (this.basis === 'score') return moves;
    const losses: number[] = [];
    const sound = moves.find(({ direction }) => {
      const verdict = this.verdict(direction);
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

  /** Of a legal move. */
  verdict(played: Direction): Verdict {
    const { basis } = this;
    const moves = bestFirst(this.valuesFor(played));
    const best = moves[0] as RankedMove;
    const { value } = moves.find(({ direction }) => direction === played) as RankedMove;
    const gap = basis === 'score' ? 1 - value / best.value : best.value - value;
    const loss = gap > NO_LOSS[basis] ? gap : 0;
    const verdict = { grade: gradeOf(basis, loss), loss, value, best };
    return isMarkedDown(verdict) && this.isWeakerHint(played) ? { ...verdict, grade: 'good' } : verdict;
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

  private search(level: Level): RankedMove[] {
    this.searched[level] ??= bestFirst(
      this.searchByNetwork?.(level) ?? searchWithoutNetwork(this.ranks, level),
    );
    return this.searched[level];
  }

  private valuesFor(played: Direction): RankedMove[] {
    if (this.safeties) return this.safeties(played);
    if (this.basis === 'score') return this.search('standard');
    // An expert's risk may be one that the big network advised, so without it no move is marked down.
    if (this.lacksJudge || this.dangerAfter(played, GRADED_DANGER) === 0) {
      return [{ direction: played, value: 1 }];
    }
    return DIRECTIONS.filter((direction) => this.slide(direction)).map((direction) => ({
      direction,
      value: 1 - this.dangerAfter(direction, GRADED_DANGER),
    }));
  }

  /** On an expert's board, asking the judge first would cost a quick hint its speed, or need the network. */
  private isWeakerHint(played: Direction): boolean {
    if (this.basis !== 'score' || !isExpertBoard(this.grid)) return false;
    const advises = (moves: RankedMove[]): boolean => bestFirst(moves)[0]?.direction === played;
    return (
      advises(this.search('quick')) ||
      advises(searchWithoutNetwork(this.ranks, 'quick')) ||
      advises(searchWithoutNetwork(this.ranks, 'standard'))
    );
  }
}

function bestFirst(moves: readonly RankedMove[]): RankedMove[] {
  return [...moves].sort((a, b) => b.value - a.value);
}
