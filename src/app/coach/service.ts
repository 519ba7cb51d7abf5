import type { Direction } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import type { HabitTally } from '../../coach/2048/habits/report.ts';
import { tallying } from '../../coach/2048/habits/tally.ts';
import type { Networks } from '../../coach/2048/search/searches.ts';
import type { LineStep } from '../../coach/2048/verdicts/likelyLine.ts';
import type { Adviser, Hint } from '../../coach/adviser.ts';
import { type Answer, answer, type Question } from '../../coach/answer.ts';
import type { Approach } from '../../coach/approach.ts';
import { adviserOf, coachOf } from '../../coach/catalogue.ts';
import { createFifteenSolver } from '../../coach/fifteen/solver.ts';
import { reviewing, summariseReview } from '../../coach/gameReview.ts';
import type { MoveReview, ReviewSummary } from '../../coach/review.ts';
import type { Turn } from '../../engine/events.ts';
import type { Header } from '../../engine/header.ts';
import { Line, type Segment } from '../../engine/line.ts';
import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { loadBigNetwork, loadSmallJudges } from '../../modules/networks.ts';
import { Download } from './download.ts';
import { areJudgesCached, areWeightsCached, cachedWeights } from './weightsCache.ts';

/** How long after a file was sent for a question stops waiting, and gets a weaker coach's answer. */
const PATIENCE_MS = { forHint: 2000, forVerdict: 20_000 };
const BATCH_MS = 80;

type Wants = Readonly<Record<'hint' | 'verdicts', boolean>>;

interface OpenReview {
  readonly game: string;
  readonly steps: Generator<readonly MoveReview[]>;
  graded: readonly MoveReview[];
  /** How many of the first moves the summary leaves out, since they are not the player's own. */
  readonly uncounted: number;
}

interface ReviewBatch {
  /** They take the place of any earlier verdicts on the same moves. */
  readonly moves: MoveReview[];
  /** Of all the moves so far. */
  readonly summary: ReviewSummary;
  readonly isLast: boolean;
}

function sessionOf(header: Header, opening: Turn | null, segments: Segment[]): Session {
  const session = new Session(rulesOf(header.game), header);
  session.resume(opening, new Line(segments));
  return session;
}

/** What the page can ask of the coach. It does nothing between questions, so long work comes in batches. */
export class CoachService {
  readonly #solver = createFifteenSolver(() => performance.now());
  readonly #big = new Download((onStall) =>
    loadBigNetwork((url, decode) => cachedWeights(url, decode, onStall)),
  );
  readonly #small = new Download((onStall) =>
    loadSmallJudges((url, decode) => cachedWeights(url, decode, onStall)),
  );
  readonly #reviews = new Map<number, OpenReview>();

  /** The one question about a position: its legal moves on one scale, of which the first is the hint. */
  async evaluate(game: string, grid: Grid, question: Question = {}): Promise<Answer> {
    const { only } = question;
    const wants = { hint: !only || only === 'hint', verdicts: only !== 'hint' };
    return answer(await this.#adviserFor(game, grid, question, wants), grid, question);
  }

  async likelyLine(game: string, grid: Grid, direction: Direction, approach?: Approach): Promise<LineStep[]> {
    return (await this.#adviserFor(game, grid, approach)).likelyLine?.(grid, direction) ?? [];
  }

  async solution(game: string, grid: Grid, approach: Approach): Promise<Hint[]> {
    return (await this.#adviserFor(game, grid, approach)).solution?.(grid) ?? [];
  }

  par(game: string, seed: string): number {
    return coachOf(game).par(seed, this.#solver);
  }

  /** The id is the caller's, so that a worker that starts afresh cannot give an old one out again. */
  async beginReview(
    id: number,
    header: Header,
    opening: Turn | null,
    segments: Segment[],
    approach?: Approach,
    uncounted = 0,
  ): Promise<void> {
    const session = sessionOf(header, opening, segments);
    // Tiles only grow, so the last board tells which networks have any move to judge.
    const adviser = await this.#adviserFor(header.game, session.grid, approach);
    const steps = reviewing(adviser, session, uncounted);
    this.#reviews.set(id, { game: header.game, steps, graded: [], uncounted });
  }

  /** The next moves of a review. It is forgotten after its last batch, or one that fails. */
  reviewMore(id: number): ReviewBatch {
    const review = this.#reviews.get(id);
    if (!review) throw new Error(`expected a review that is under way, found the id ${id}`);
    this.endReview(id);
    const { game, steps, graded: earlier, uncounted } = review;
    const sent = earlier.length;
    const deadline = performance.now() + BATCH_MS;
    let isLast = false;
    do {
      const next = steps.next();
      if (next.done) isLast = true;
      else review.graded = next.value;
    } while (!isLast && performance.now() < deadline);
    if (!isLast) this.#reviews.set(id, review);
    const { graded } = review;
    const moves = graded.slice(graded === earlier ? sent : 0);
    return { moves, summary: summariseReview(game, graded.slice(uncounted)), isLast };
  }

  endReview(id: number): void {
    this.#reviews.delete(id);
  }

  /** It pauses between batches, so that a hint never waits for it. */
  async tally(
    header: Header,
    opening: Turn | null,
    segments: Segment[],
    approach?: Approach,
  ): Promise<HabitTally> {
    const session = sessionOf(header, opening, segments);
    // Habits are counted before 2048, so the first board tells which networks that takes.
    const networks = await this.#networksFor(header.game, segments[0]?.grid ?? session.grid);
    const steps = tallying(networks, session, approach);
    for (let deadline = 0; ; ) {
      if (performance.now() > deadline) {
        await new Promise((resolve) => setTimeout(resolve));
        deadline = performance.now() + BATCH_MS;
      }
      const step = steps.next();
      if (step.done) return step.value;
    }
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

  async #adviserFor(game: string, grid: Grid, approach?: Approach, wants?: Wants): Promise<Adviser> {
    const networks = await this.#networksFor(game, grid, wants && approach, wants);
    return adviserOf(game, { ...networks, solver: this.#solver }, approach);
  }

  async #networksFor(
    game: string,
    grid: Grid,
    approach?: Approach,
    wants: Wants = { hint: false, verdicts: true },
  ): Promise<Networks> {
    const { big, small } = coachOf(game).networks(grid, approach);
    const patienceMs = (role: string | undefined): number =>
      role === 'judges' && wants.verdicts ? PATIENCE_MS.forVerdict : PATIENCE_MS.forHint;
    // Where it changes no loss, a verdict is not worth the download.
    const needsBig = big === 'judges' || (big && (wants.hint || (await areWeightsCached())));
    await Promise.all([
      small && this.#small.wait(patienceMs(small)),
      needsBig && this.#big.wait(patienceMs(big)),
    ]);
    return { big: this.#big.value, small: this.#small.value };
  }
}
