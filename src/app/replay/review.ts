import { batch, signal } from '@preact/signals-core';
import type { Approach } from '../../coach/approach.ts';
import { EMPTY_SUMMARY, type MoveReview } from '../../coach/review.ts';
import { USUAL_SIZE } from '../../engine/header.ts';
import type { Session } from '../../engine/session.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { approachOfVerdict, approachToReview, type Coached } from '../coach/approach.ts';
import { askCoach } from '../coach/client.ts';
import type { Notices } from '../notices.ts';
import { fingerprintOf } from '../saving/fingerprint.ts';

export interface Reviewer extends Coached {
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
  /** The first moves of a retry are not its player's. */
  readonly #uncounted: number;

  constructor({ session, notes }: SavedGame, approach: Approach) {
    this.#uncounted = notes.movesTakenOver ?? 0;
    this.finished = this.#run(session, approach).finally(() => this.cancel());
  }

  /** What the app lists and practises, in the order played: 2048's slips, or the starts of Fifteen's detours. */
  get faults(): readonly MoveReview[] {
    const { slips, turningPoints } = this.summary.value;
    const own = this.moves.value.slice(this.#uncounted);
    return slips === undefined ? turningPoints : own.filter(({ isSlip }) => isSlip);
  }

  /** How a move was judged, so that whoever asks about its position gets the same answer. */
  approachAt(verdict: MoveReview): Approach {
    return verdict.basis ? approachOfVerdict(verdict) : { method: this.summary.peek().method };
  }

  /** Keeps the moves graded so far. The worker works only when asked, so it stops too. */
  cancel(): void {
    if (this.#isWorking) this.state.value = 'stopped';
  }

  get #isWorking(): boolean {
    return this.state.peek() === 'working';
  }

  async #run({ header, opening, line }: Session, approach: Approach): Promise<void> {
    const id = ++lastId;
    await askCoach((coach) =>
      coach.beginReview(id, header, opening, line.segments, approach, this.#uncounted),
    );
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

let latest: { readonly game: string; readonly subject: string; readonly review: Review } | undefined;

/** The review of a game up to its cursor. One that the ending has begun is not begun again. */
export function reviewOf(parts: Reviewer, { session, notes }: SavedGame): Review {
  const played = session.copy(session.cursor);
  const approach = approachToReview(parts, { session, notes });
  const subject = [notes.id, approach.method, fingerprintOf(played)].join();
  // A stand-in's review is not kept, since the real judge may have arrived. Larger boards have no other.
  const isUsable = ({ state, summary }: Review): boolean =>
    state.peek() !== 'stopped' && (summary.peek().caveat !== 'fallback' || played.header.size > USUAL_SIZE);
  if (latest?.subject !== subject || !isUsable(latest.review)) {
    if (latest?.game === notes.id) latest.review.cancel();
    latest = { game: notes.id, subject, review: new Review({ session: played, notes }, approach) };
  }
  return latest.review;
}
