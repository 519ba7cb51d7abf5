import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { FifteenMethod } from '../../coach/fifteen/method.ts';
import type { MoveReview, ReviewSummary } from '../../coach/review.ts';
import { summariseReview } from '../../coach/summary.ts';
import { USUAL_SIZE } from '../../engine/header.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { askCoach } from '../coach/client.ts';
import type { Notices } from '../notices.ts';
import { noteAccuracy } from '../results/accuracy.ts';
import { fingerprintOf } from '../saving/fingerprint.ts';
import type { StoredValues } from '../saving/storedValues.ts';
import type { Settings } from '../settings.ts';

export interface Reviewer {
  readonly settings: Settings;
  readonly progress: StoredValues;
  readonly notices: Notices;
}

/** The coach's review of one game, which fills in as the worker gets through it. */
export class Review {
  readonly method: FifteenMethod;
  readonly moves = signal<readonly MoveReview[]>([]);
  readonly state = signal<'working' | 'done' | 'stopped'>('working');
  readonly summary: ReadonlySignal<ReviewSummary>;
  /** Rejects when the coach fails. */
  readonly finished: Promise<void>;

  constructor(game: SavedGame, method: FifteenMethod, progress: StoredValues) {
    this.method = method;
    this.summary = computed(() => summariseReview(game.session.header.game, this.moves.value));
    this.finished = this.#run(game, progress).finally(() => this.cancel());
  }

  /** Keeps the moves graded so far. The worker works only when asked, so it stops too. */
  cancel(): void {
    if (this.#isWorking) this.state.value = 'stopped';
  }

  get #isWorking(): boolean {
    return this.state.peek() === 'working';
  }

  async #run(
    { session: { header, opening, line }, notes }: SavedGame,
    progress: StoredValues,
  ): Promise<void> {
    await askCoach((coach) => coach.beginReview(header, opening, line.segments, this.method));
    while (this.#isWorking) {
      const graded = await askCoach((coach) => coach.reviewMore());
      if (!this.#isWorking) return;
      if (graded.length === 0) this.state.value = 'done';
      else this.moves.value = this.moves.peek().concat(graded);
    }
    if (this.state.peek() === 'done' && line.length > 0) noteAccuracy(progress, notes, this.summary.peek());
  }
}

/** The worker holds one review at a time. */
let latest: { readonly subject: string; readonly review: Review } | undefined;

/** The review of a game up to its cursor. One that the ending has begun is not begun again. */
export function reviewOf({ settings, progress }: Reviewer, { session, notes }: SavedGame): Review {
  const played = session.copy(session.cursor);
  const method = settings.get('method');
  const subject = [notes.id, method, fingerprintOf(played)].join();
  // A stand-in's review is not kept, since the real judge may have arrived. Larger boards have no other.
  const isUsable = ({ state, summary }: Review): boolean =>
    state.peek() !== 'stopped' && (summary.peek().caveat !== 'fallback' || played.header.size > USUAL_SIZE);
  if (latest?.subject !== subject || !isUsable(latest.review)) {
    latest?.review.cancel();
    latest = { subject, review: new Review({ session: played, notes }, method, progress) };
  }
  return latest.review;
}
