import { batch, signal } from '@preact/signals-core';
import { EMPTY_SUMMARY, type MoveReview } from '../../coach/review.ts';
import { USUAL_SIZE } from '../../engine/header.ts';
import type { Session } from '../../engine/session.ts';
import { type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { askCoach } from '../coach/client.ts';
import type { Notices } from '../notices.ts';
import { isAtItsEnd, wholePercent } from '../results/accuracy.ts';
import { fingerprintOf } from '../saving/fingerprint.ts';
import type { Results } from '../saving/results.ts';

export interface Reviewer {
  readonly results: Results;
  readonly notices: Notices;
}

let lastId = 0;

/** The coach's review of one game, which fills in as the worker gets through it. */
export class Review {
  readonly moves = signal<readonly MoveReview[]>([]);
  readonly state = signal<'working' | 'done' | 'stopped'>('working');
  readonly summary = signal(EMPTY_SUMMARY);
  /** Rejects when the coach fails. */
  readonly finished: Promise<void>;

  constructor({ session, notes }: SavedGame) {
    this.finished = this.#run(session, notes.movesTakenOver).finally(() => this.cancel());
  }

  /** Keeps the moves graded so far. The worker works only when asked, so it stops too. */
  cancel(): void {
    if (this.#isWorking) this.state.value = 'stopped';
  }

  get #isWorking(): boolean {
    return this.state.peek() === 'working';
  }

  async #run({ header, opening, line }: Session, uncounted?: number): Promise<void> {
    const id = ++lastId;
    await askCoach((coach) => coach.beginReview(id, header, opening, line.segments, {}, uncounted));
    while (this.#isWorking) {
      const { moves, summary, isLast } = await askCoach((coach) => coach.reviewMore(id));
      if (!this.#isWorking) break;
      const graded = this.moves
        .peek()
        .slice(0, moves[0] && moves[0].move - 1)
        .concat(moves);
      // The worker sends copies, and the page looks for turning points among the moves.
      const turningPoints = summary.turningPoints.map(({ move }) => graded[move - 1] as MoveReview);
      batch(() => {
        this.moves.value = graded;
        this.summary.value = { ...summary, turningPoints };
        if (isLast) this.state.value = 'done';
      });
    }
    if (this.state.peek() === 'stopped') await askCoach((coach) => coach.endReview(id));
  }
}

/** A stand-in's accuracy is not noted, since it would not compare with the others. */
async function noteAccuracy(results: Results, game: SavedGame, review: Review): Promise<void> {
  const summary = summaryOf(game);
  const result = results.of(summary);
  if (summary.imported || result.findings?.accuracy || !isAtItsEnd(game.session, result)) return;
  await review.finished;
  const { accuracy, caveat } = review.summary.peek();
  if (review.state.peek() === 'done' && caveat !== 'fallback')
    results.noteFindings(summary, { accuracy: wholePercent(accuracy) });
}

let latest: { readonly game: string; readonly subject: string; readonly review: Review } | undefined;

/** The review of a game up to its cursor. One that the ending has begun is not begun again. */
export function reviewOf({ results }: Reviewer, { session, notes }: SavedGame): Review {
  const played = session.copy(session.cursor);
  const subject = [notes.id, fingerprintOf(played)].join();
  // A stand-in's review is not kept, since the real judge may have arrived. Larger boards have no other.
  const isUsable = ({ state, summary }: Review): boolean =>
    state.peek() !== 'stopped' && (summary.peek().caveat !== 'fallback' || played.header.size > USUAL_SIZE);
  if (latest?.subject !== subject || !isUsable(latest.review)) {
    if (latest?.game === notes.id) latest.review.cancel();
    latest = { game: notes.id, subject, review: new Review({ session: played, notes }) };
    // Whoever shows the review tells of its failure.
    noteAccuracy(results, { session: played, notes }, latest.review).catch(() => undefined);
  }
  return latest.review;
}
