import { type Signal, signal } from '@preact/signals-core';
import type { Session } from '../../engine/session.ts';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import type { Activity } from '../activity.ts';
import { type Review, type Reviewer, reviewOf } from './review.ts';

/** The page that a review opens on. It sets the coach to work, and stops it when the player leaves. */
export class Summary implements Activity {
  readonly isHandsOn = false;
  readonly marks = null;
  readonly shown: SlidingGame;
  readonly source: SavedGame;
  readonly review: Signal<Review>;
  readonly #parts: Reviewer;

  constructor({ session, notes }: SavedGame, parts: Reviewer) {
    this.#parts = parts;
    this.source = { session: session.copy(session.cursor), notes };
    this.shown = gameOf(this.source.session.copy());
    this.review = signal(this.#begin());
  }

  get title(): Activity['title'] {
    return { text: say('review.name') };
  }

  get shared(): Session {
    return this.source.session;
  }

  obey(): boolean {
    return true;
  }

  reviewAgain(): void {
    this.review.value = this.#begin();
  }

  close(): void {
    this.review.peek().cancel();
  }

  #begin(): Review {
    const { notices } = this.#parts;
    notices.retract('failed.review');
    const review = reviewOf(this.#parts, this.source);
    review.finished.catch((error) => notices.refuse('failed.review', error));
    return review;
  }
}
