import { batch, signal } from '@preact/signals-core';
import type { FifteenMethod } from '../../coach/fifteen/method.ts';
import { EMPTY_SUMMARY, type MoveReview } from '../../coach/review.ts';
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

let lastId = 0;

/** The coach's review of one game, which fills in as the worker gets through it. */
export class Review {
  readonly method: FifteenMethod;
  readonly moves = signal<readonly MoveReview[]>([]);
  readonly state = signal<'working' | 'done' | 'stopped'>('working');
  readonly summary = signal(EMPTY_SUMMARY);
  /** Rejects when the coach fails. */
  readonly finished: Promise<void>;

  constructor(game: SavedGame, method: FifteenMethod, progress: StoredValues) {
    this.method = method;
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
    const id = ++lastId;
    await askCoach((coach) => coach.beginReview(id, header, opening, line.segments, { method: this.method }));
    while (this.#isWorking) {
      const { moves, summary, isLast } = await askCoach((coach) => coach.reviewMore(id));
      if (!this.#isWorking) break;
      const graded = this.moves.peek().concat(moves);
      // The worker sends copies, and the page looks for turning points among the moves.
      const turningPoints = summary.turningPoints.map(({ move }) => graded[move - 1] as MoveReview);
      batch(() => {
        this.moves.value = graded;
        this.summary.value = { ...summary, turningPoints };
        if (isLast) this.state.value = 'done';
      });
    }
    if (this.state.peek() === 'stopped') await askCoach((coach) => coach.endReview(id));
    else if (line.length > 0) noteAccuracy(progress, notes, this.summary.peek());
  }
}

let latest: { readonly game: string; readonly subject: string; readonly review: Review } | undefined;

/** The review of a game up to its cursor. One that the ending has begun is not begun again. */
export function reviewOf({ settings, progress }: Reviewer, { session, notes }: SavedGame): Review {
  const played = session.copy(session.cursor);
  const method = settings.get('method');
  const subject = [notes.id, method, fingerprintOf(played)].join();
  // A stand-in's review is not kept, since the real judge may have arrived. Larger boards have no other.
  const isUsable = ({ state, summary }: Review): boolean =>
    state.peek() !== 'stopped' && (summary.peek().caveat !== 'fallback' || played.header.size > USUAL_SIZE);
  if (latest?.subject !== subject || !isUsable(latest.review)) {
    // An outdated review of this game must not note its accuracy after the new one has.
    if (latest?.game === notes.id) latest.review.cancel();
    latest = { game: notes.id, subject, review: new Review({ session: played, notes }, method, progress) };
  }
  return latest.review;
}
