import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { MoveReview, ReviewSummary } from '../../coach/review.ts';
import { summariseReview } from '../../coach/summary.ts';
import type { Session } from '../../engine/session.ts';
import { askCoach } from '../coach/client.ts';
import type { Notices } from '../notices.ts';

/** The coach's review of one game, which fills in as the worker gets through it. */
export class Review {
  readonly moves = signal<readonly MoveReview[]>([]);
  readonly state = signal<'working' | 'done' | 'stopped'>('working');
  readonly summary: ReadonlySignal<ReviewSummary>;

  constructor(session: Session, notices: Notices) {
    this.summary = computed(() => summariseReview(session.header.game, this.moves.value));
    this.#run(session).catch((error) => {
      this.cancel();
      return notices.refuse('failed.review', error);
    });
  }

  /** Keeps the moves graded so far. The worker works only when asked, so it stops too. */
  cancel(): void {
    if (this.#isWorking) this.state.value = 'stopped';
  }

  get #isWorking(): boolean {
    return this.state.peek() === 'working';
  }

  async #run({ header, opening, line }: Session): Promise<void> {
    await askCoach((coach) => coach.beginReview(header, opening, line.segments));
    while (this.#isWorking) {
      const graded = await askCoach((coach) => coach.reviewMore());
      if (!this.#isWorking) return;
      if (graded.length === 0) this.state.value = 'done';
      else this.moves.value = this.moves.peek().concat(graded);
    }
  }
}
