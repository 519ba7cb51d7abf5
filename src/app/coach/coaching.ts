import { batch, computed, signal } from '@preact/signals-core';
import type { Hint } from '../../coach/adviser.ts';
import type { Level } from '../../coach/approach.ts';
import { fetchPart } from '../fetchPart.ts';
import type { Notices } from '../notices.ts';
import type { Play } from '../play/play.ts';
import type { Choice } from '../settings.ts';
import type { ShownGame } from '../shownGame.ts';
import { coachAnswers } from './answers.ts';
import type { Coached } from './approach.ts';

const AUTOPLAY: Record<Choice<'autoplay'>, { readonly pauseMs: number; readonly level: Level }> = {
  slow: { pauseMs: 700, level: 'standard' },
  normal: { pauseMs: 200, level: 'standard' },
  fast: { pauseMs: 16, level: 'quick' },
};

/** Hints and autoplay for the game in progress. No move ever waits for either. */
export class Coaching {
  readonly hint = signal<Hint | null>(null);
  /** Of the latest answer, so that autoplay can say when a weaker coach plays. */
  readonly caveat = signal<Hint['caveat']>(null);
  readonly state = signal<'resting' | 'thinking' | 'autoplaying'>('resting');
  /** Whether a hint follows every move. It ends with the game, so that no other is assisted unasked. */
  readonly staysOn = signal(false);
  readonly #play: Play;
  readonly #shownGame: ShownGame;
  readonly #parts: Coached;
  readonly #notices: Notices;
  /** Counts requests and stops, so that a late answer can tell that nobody wants it. */
  #job = 0;
  #leaving = new AbortController();

  constructor(play: Play, shownGame: ShownGame, parts: Coached, notices: Notices) {
    this.#play = play;
    this.#shownGame = shownGame;
    this.#parts = parts;
    this.#notices = notices;
    coachAnswers.subscribe(() => notices.retract('failed.coach'));
    shownGame.subscribe(({ kind }) => {
      const isAutoplayed = this.state.peek() === 'autoplaying' && (kind === 'turn' || kind === 'won');
      if (kind === 'blocked' || isAutoplayed) return;
      if (kind === 'reset') return this.stop();
      // The coach works on, since an endgame's table serves the next position too.
      this.#rest();
      this.hintIfOn();
    });
    computed(() => play.notes.value?.attempt ?? play.notes.value?.id).subscribe(
      () => (this.staysOn.value = false),
    );
  }

  /** Asks for a hint, or else cancels the wait for one and turns hints off. */
  async toggleHint(): Promise<void> {
    if (this.state.peek() !== 'thinking' && !this.staysOn.peek()) return this.#showHint();
    this.staysOn.value = false;
    this.stop();
  }

  hintIfOn(): void {
    if (this.staysOn.peek() && this.#shownGame.isShowing(this.#play.game.peek())) void this.#showHint();
  }

  async toggleAutoplay(): Promise<void> {
    if (this.state.peek() === 'autoplaying') return this.stop();
    await this.#work('autoplaying', async (isWanted) => {
      for (let pause: Promise<unknown> | undefined; ; ) {
        const { level, pauseMs } = AUTOPLAY[this.#parts.settings.get('autoplay')];
        const view = this.#shownGame.view.peek();
        const [hint] = await Promise.all([this.#ask(level), pause]);
        if (!hint || !isWanted() || view !== this.#shownGame.view.peek()) return;
        this.#play.assist('hint');
        this.caveat.value = hint.caveat;
        if (!this.#play.move({ direction: hint.direction, count: 1 }) || !this.#shownGame.view.peek().canMove)
          return;
        pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
    });
  }

  stop(): void {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.#rest();
  }

  #rest(): void {
    this.#job++;
    batch(() => {
      this.state.value = 'resting';
      this.hint.value = this.caveat.value = null;
    });
  }

  #showHint(): Promise<void> {
    return this.#work('thinking', async (isWanted) => {
      const hint = await this.#ask('standard');
      if (!hint || !isWanted()) return;
      this.#play.assist('hint');
      this.hint.value = hint;
    });
  }

  async #work(
    state: 'thinking' | 'autoplaying',
    job: (isWanted: () => boolean) => Promise<void>,
  ): Promise<void> {
    const { status, canMove } = this.#shownGame.view.peek();
    if (status === 'idle' || !canMove) return;
    this.#rest();
    this.#notices.forgetFailure();
    const thisJob = this.#job;
    const isWanted = (): boolean => thisJob === this.#job;
    this.state.value = state;
    await job(isWanted).catch((error) =>
      isWanted() ? this.#notices.refuse('failed.coach', error) : undefined,
    );
    if (isWanted()) this.state.value = 'resting';
  }

  async #ask(level: Level): Promise<Hint | null> {
    const { signal: left } = this.#leaving;
    const { askHintFor } = await fetchPart(import('./askHintFor.ts'));
    return askHintFor(this.#parts, this.#play.game.peek().session, level, left);
  }
}
