import { expose } from 'comlink';
import type { Grid } from '../../board/grid.ts';
import { create2048Adviser } from '../../coach/2048/adviser.ts';
import { create2048Coach } from '../../coach/2048/coach.ts';
import { decodeNetwork } from '../../coach/2048/weightsFile.ts';
import type { Adviser, Hint } from '../../coach/adviser.ts';
import { createFifteenAdviser } from '../../coach/fifteen/adviser.ts';
import { createFifteenSolver } from '../../coach/fifteen/solver.ts';
import type { Level } from '../../coach/levels.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Turn } from '../../engine/events.ts';
import { type Header, USUAL_SIZE } from '../../engine/header.ts';
import { Line, type Segment } from '../../engine/line.ts';
import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { cachedWeights } from './weightsCache.ts';

/** How long after the weights were sent for a question stops waiting, and gets the fallback. */
const PATIENCE_MS = { hint: 2000, review: 20_000 };
const RETRY_MS = 10_000;
const BATCH_MS = 80;

const fifteen = createFifteenAdviser(createFifteenSolver(() => performance.now()));
const fallback = create2048Adviser(create2048Coach(null));
let trained: Adviser | undefined;
let loading: { readonly since: number; readonly done: Promise<void>; hasFailed: boolean } | undefined;
let review: Generator<MoveReview> | undefined;
let reviewsAsked = 0;

function loadNetwork(): NonNullable<typeof loading> {
  if (loading && !(loading.hasFailed && performance.now() - loading.since > RETRY_MS)) return loading;
  const attempt = {
    since: performance.now(),
    hasFailed: false,
    done: cachedWeights(decodeNetwork).then(
      (network) => {
        trained = create2048Adviser(create2048Coach(network));
      },
      () => {
        attempt.hasFailed = true;
      },
    ),
  };
  loading = attempt;
  return attempt;
}

async function adviserFor(game: string, size: number, patienceMs: number): Promise<Adviser> {
  if (rulesOf(game) === rulesFifteen) return fifteen;
  if (!trained && size === USUAL_SIZE) {
    const { since, done } = loadNetwork();
    await Promise.race([
      done,
      new Promise((resolve) => setTimeout(resolve, since + patienceMs - performance.now())),
    ]);
  }
  return trained ?? fallback;
}

/** The worker does nothing between questions, so long work is asked for a batch at a time. */
const service = {
  async hint(game: string, grid: Grid, level: Level): Promise<Hint | null> {
    return (await adviserFor(game, grid.length, PATIENCE_MS.hint)).hint(grid, level);
  },

  async fetchWeights(): Promise<void> {
    await loadNetwork().done;
  },

  /** Replaces the review before it. */
  async beginReview(header: Header, opening: Turn | null, segments: Segment[]): Promise<void> {
    const session = new Session(rulesOf(header.game), header);
    session.resume(opening, new Line(segments));
    const request = ++reviewsAsked;
    const adviser = await adviserFor(header.game, header.size, PATIENCE_MS.review);
    if (request === reviewsAsked) review = adviser.review(session);
  },

  /** The next moves of the review; none once it is done. */
  reviewMore(): MoveReview[] {
    const graded: MoveReview[] = [];
    const deadline = performance.now() + BATCH_MS;
    for (let next = review?.next(); next && !next.done; next = review?.next()) {
      graded.push(next.value);
      if (performance.now() > deadline) break;
    }
    return graded;
  },
};

export type CoachService = typeof service;

expose(service);
