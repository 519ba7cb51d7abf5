import { batch, computed, signal } from '@preact/signals-core';
import type { Session } from '../../engine/session.ts';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { say } from '../../text/words.ts';
import type { Activity, Command, Marks } from '../activity.ts';
import { marksOfVerdict } from '../coach/marks.ts';
import type { Notices } from '../notices.ts';
import type { Review } from './review.ts';
import { likelyLineAfter } from './sideline.ts';
import { type TurningPoint, turningPointsOf } from './turningPoints.ts';

const MOVE_MS = 700;
/** Enough of a 2048 game to see what came of a move. */
const MOVES_AFTER = 4;

interface Showing {
  readonly line: 'played' | 'better';
  readonly game: SlidingGame;
}

/** A review's turning points, one at a time. */
export class Moment implements Activity {
  readonly isHandsOn = false;
  readonly shared: Session;
  readonly review: Review;
  readonly points: readonly TurningPoint[];
  readonly index = signal(0);
  /** The line that is being played out in place of the position. */
  readonly showing = signal<Showing | null>(null);
  readonly #position = computed(() => gameOf(this.shared.copy(this.point.verdict.move - 1)));
  readonly #notices: Notices;

  constructor(game: Session, review: Review, index: number, notices: Notices) {
    this.shared = game;
    this.review = review;
    this.points = turningPointsOf(game, review);
    this.index.value = index;
    this.#notices = notices;
  }

  get point(): TurningPoint {
    return this.points[this.index.value] as TurningPoint;
  }

  get shown(): SlidingGame {
    return this.showing.value?.game ?? this.#position.value;
  }

  get title(): Activity['title'] {
    const count = this.points.length;
    const aside = count > 1 ? say('review.oneOf', { number: this.index.value + 1, count }) : undefined;
    return { text: say('review.name'), aside };
  }

  get marks(): Marks | null {
    return this.showing.value ? null : marksOfVerdict(this.point.verdict, this.point.grid);
  }

  get isRunningByItself(): boolean {
    return !!this.showing.value;
  }

  obey(command: Command): boolean {
    if (command === 'left') this.step(-1);
    if (command === 'right') this.step(1);
    return true;
  }

  step(way: 1 | -1): void {
    batch(() => {
      this.pause();
      if (this.points[this.index.peek() + way]) this.index.value += way;
    });
  }

  /** Plays out what happened, then the better line, and comes back to the position. */
  async show(): Promise<void> {
    const { verdict, detour } = this.point;
    const start = verdict.move - 1;
    const played = this.shared.copy(Math.min(this.shared.length, start + (detour?.length ?? MOVES_AFTER)));
    played.seek(start);
    const asked = likelyLineAfter(
      played.clone(),
      { direction: verdict.better ?? verdict.played, count: 1 },
      this.review.approachAt(verdict),
    ).catch((error) => this.#notices.refuse('failed.coach', error));
    const first = await this.#playOut('played', played);
    const better = await asked;
    if (this.showing.peek() !== first) return;
    const last = better ? await this.#playOut('better', better) : first;
    if (this.showing.peek() === last) this.pause();
  }

  pause(): void {
    this.showing.value = null;
  }

  close(): void {
    this.pause();
  }

  /** Ends early once something else is shown. */
  async #playOut(line: Showing['line'], session: Session): Promise<Showing> {
    const showing = { line, game: gameOf(session) };
    this.showing.value = showing;
    for (;;) {
      const isOver = !showing.game.canRedo();
      await new Promise((resolve) => setTimeout(resolve, isOver ? 2 * MOVE_MS : MOVE_MS));
      if (isOver || this.showing.peek() !== showing) return showing;
      showing.game.redo();
    }
  }
}
