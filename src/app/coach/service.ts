import type { Direction } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import { type Adviser2048, create2048Adviser } from '../../coach/2048/adviser.ts';
import { isExpertBoard } from '../../coach/2048/board/expertBoard.ts';
import { parOf2048 } from '../../coach/2048/par.ts';
import type { Networks } from '../../coach/2048/search/searches.ts';
import type { LineStep } from '../../coach/2048/verdicts/likelyLine.ts';
import type { Adviser, Hint } from '../../coach/adviser.ts';
import { createFifteenAdviser } from '../../coach/fifteen/adviser.ts';
import type { FifteenMethod } from '../../coach/fifteen/method.ts';
import { createFifteenSolver } from '../../coach/fifteen/solver.ts';
import type { Level } from '../../coach/levels.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Move, Turn } from '../../engine/events.ts';
import { type Header, USUAL_SIZE } from '../../engine/header.ts';
import { Line, type Segment } from '../../engine/line.ts';
import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { loadBigNetwork, loadSmallJudges } from '../../modules/networks.ts';
import { Download } from './download.ts';
import { areJudgesCached, areWeightsCached, cachedWeights } from './weightsCache.ts';

/** How long after a file was sent for a question stops waiting, and gets a weaker coach's answer. */
const PATIENCE_MS = { forBetterHint: 2000, forJudge: 20_000 };
const BATCH_MS = 80;

/** What the page can ask of the coach. It does nothing between questions, so long work comes in batches. */
export class CoachService {
  readonly #solver = createFifteenSolver(() => performance.now());
  readonly #big = new Download(() => loadBigNetwork(cachedWeights));
  readonly #small = new Download(() => loadSmallJudges(cachedWeights));
  #latest: (Networks & { readonly adviser: Adviser2048 }) | undefined;
  #review: Generator<MoveReview> | undefined;
  #reviewsAsked = 0;

  async hint(game: string, grid: Grid, level: Level, method?: FifteenMethod): Promise<Hint | null> {
    if (rulesOf(game) === rulesFifteen) return createFifteenAdviser(this.#solver, method).hint(grid, level);
    await Promise.all([
      // A hint must pass the small judge, or a later review might mark it down.
      grid.length <= USUAL_SIZE && this.#small.wait(PATIENCE_MS.forJudge),
      grid.length === USUAL_SIZE && this.#big.wait(PATIENCE_MS.forBetterHint),
    ]);
    return this.#adviser2048.hint(grid, level);
  }

  async judge(game: string, grid: Grid, move: Move, method?: FifteenMethod): Promise<MoveReview> {
    return (await this.#judgeFor(game, grid, method)).judge(grid, move);
  }

  async likelyLine(grid: Grid, direction: Direction): Promise<LineStep[]> {
    return (await this.#judge2048For(grid)).likelyLine(grid, direction);
  }

  /** The yardstick of a 4×4 seed: a score in 2048, and the length of the shortest solution in Fifteen. */
  par(game: string, seed: string): number {
    if (rulesOf(game) !== rulesFifteen) return parOf2048(seed);
    const session = new Session(rulesFifteen, { size: USUAL_SIZE, seed });
    session.start();
    return this.#solver.solve(session.grid, { timeLimitMs: Infinity }).moves.length;
  }

  /** Replaces the review before it. */
  async beginReview(
    header: Header,
    opening: Turn | null,
    segments: Segment[],
    method?: FifteenMethod,
  ): Promise<void> {
    const session = new Session(rulesOf(header.game), header);
    session.resume(opening, new Line(segments));
    const request = ++this.#reviewsAsked;
    const adviser = await this.#judgeFor(header.game, session.grid, method);
    if (request === this.#reviewsAsked) this.#review = adviser.review(session);
  }

  /** The next moves of the review; none once it is done. */
  reviewMore(): MoveReview[] {
    const graded: MoveReview[] = [];
    const deadline = performance.now() + BATCH_MS;
    for (let next = this.#review?.next(); next && !next.done; next = this.#review?.next()) {
      graded.push(next.value);
      if (performance.now() > deadline) break;
    }
    return graded;
  }

  fetchJudges(): Promise<void> {
    return this.#small.fetch();
  }

  fetchWeights(): Promise<void> {
    return this.#big.fetch();
  }

  /** Whether a question that was asked before is held up by a file that has to come from the server. */
  async isWaitingForDownload(): Promise<boolean> {
    const [hasJudges, hasWeights] = await Promise.all([areJudgesCached(), areWeightsCached()]);
    return (this.#small.isAwaited && !hasJudges) || (this.#big.isAwaited && !hasWeights);
  }

  async #judgeFor(game: string, lastGrid: Grid, method?: FifteenMethod): Promise<Adviser> {
    return rulesOf(game) === rulesFifteen
      ? createFifteenAdviser(this.#solver, method)
      : this.#judge2048For(lastGrid);
  }

  /** Tiles only grow, so a game's last board tells whether the big network has any move to judge. */
  async #judge2048For(lastGrid: Grid): Promise<Adviser2048> {
    await Promise.all([
      lastGrid.length <= USUAL_SIZE && this.#small.wait(PATIENCE_MS.forJudge),
      isExpertBoard(lastGrid) && this.#big.wait(PATIENCE_MS.forJudge),
    ]);
    return this.#adviser2048;
  }

  get #adviser2048(): Adviser2048 {
    const networks = { big: this.#big.value, small: this.#small.value };
    if (this.#latest?.big !== networks.big || this.#latest.small !== networks.small) {
      this.#latest = { ...networks, adviser: create2048Adviser(networks) };
    }
    return this.#latest.adviser;
  }
}
