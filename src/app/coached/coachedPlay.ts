import { batch, computed, signal } from '@preact/signals-core';
import type { Habit } from '../../coach/2048/habits/report.ts';
import type { Move } from '../../engine/events.ts';
import { type Command, moveOf } from '../activity.ts';
import type { Coached } from '../coach/approach.ts';
import type { Coaching } from '../coach/coaching.ts';
import { fetchPart } from '../fetchPart.ts';
import { traitsOf } from '../gameTraits.ts';
import type { Play } from '../play/play.ts';
import type { ShownGame } from '../shownGame.ts';
import type { Outlook, Remark } from './outlook.ts';

/** A verdict that takes longer than this is not waited for. */
const PATIENCE_MS = 1000;
/** After a stop, swipes count as being on their way already until the hand has rested this long. */
const REST_MS = 450;
/** A coach that has failed is left alone this long. */
const RETRY_MS = 5000;

interface Parts extends Coached {
  readonly play: Play;
  readonly shownGame: ShownGame;
  readonly coaching: Coaching;
}

/** The coach beside the player. It judges each board as it settles, so that a sound move plays at once. */
export class CoachedPlay {
  /** Daily games and speed solves are played alone. */
  readonly isPossible = computed(() => {
    const { play, settings } = this.#parts;
    return (
      !play.daily.value &&
      !(settings.get('speedControls') && traitsOf(play.game.value.session.header).isTimed)
    );
  });
  readonly isOn = computed(() => this.#parts.settings.get('coached') && this.isPossible.value);
  /** Of the present position. */
  readonly outlook = signal<Outlook | null>(null);
  readonly held = signal<(Remark & { readonly move: Move }) | null>(null);
  /** The habits that the last move kept at a real chance. */
  readonly kept = signal<readonly Habit[]>([]);
  /** While there is any, moves play unjudged. */
  readonly trouble = signal<'late' | 'failed' | null>(null);
  readonly #parts: Parts;
  readonly #position = computed(() => {
    const { play, coaching } = this.#parts;
    if (!this.isOn.value || !play.notes.value || coaching.state.value === 'autoplaying') return null;
    const { canMove, cursor, grid } = play.game.value.session;
    return canMove ? `${cursor} ${grid}` : null;
  });
  /** Moves whose turn has not come, since the first awaits its verdict. */
  #waiting: { readonly command: Command; readonly moment: number }[] = [];
  #restlessAt = 0;
  #asking: AbortController | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.play.game.subscribe(() => this.dropWaiting());
    this.#position.subscribe((position) => {
      this.outlook.value = this.held.value = null;
      this.kept.value = [];
      if (position) void this.#ask();
      else this.#leave();
    });
    parts.shownGame.subscribe(({ kind }) => {
      if (kind !== 'reset') return;
      this.#leave();
      if (this.#position.peek()) void this.#ask();
    });
  }

  /** Plays a swipe or a tap, now or once it has been judged, unless it is a slip. */
  move(command: Command, moment: number = performance.now()): void {
    const held = this.held.peek();
    if (held && moment < this.#restlessAt + REST_MS) {
      this.#restlessAt = Math.max(this.#restlessAt, moment);
      this.#nudge(held.move);
      return;
    }
    this.#waiting.push({ command, moment });
    this.#playWaiting();
  }

  /** For when the board that they were meant for has gone. */
  dropWaiting(): void {
    this.#waiting = [];
  }

  #playWaiting(): void {
    const { play, shownGame } = this.#parts;
    while (this.outlook.peek() || this.trouble.peek() || !this.#position.peek()) {
      const next = this.#waiting.shift();
      if (!next) return;
      const { session } = play.game.peek();
      const move = moveOf(next.command, session);
      if (move && session.legalMoves.includes(move.direction)) this.#playUnlessHeld(move, next.moment);
      else if (move) shownGame.cue({ kind: 'blocked', direction: move.direction });
    }
  }

  #playUnlessHeld(move: Move, moment: number): void {
    const { play, coaching } = this.#parts;
    const [outlook, held] = [this.outlook.peek(), this.held.peek()?.move];
    const isInsisted = held?.direction === move.direction && held.count === move.count;
    const objection = !isInsisted && outlook?.objection(move);
    if (!objection) {
      // Being told each goal is help too.
      if (outlook?.goal) play.assist();
      play.move(move, moment);
      if (!held) this.kept.value = outlook?.habitsKept?.(move) ?? [];
      return;
    }
    this.dropWaiting();
    this.#restlessAt = performance.now();
    batch(() => {
      coaching.stop();
      play.assist(move.direction);
      this.held.value = { ...objection, move };
    });
    this.#nudge(move);
  }

  #nudge({ direction }: Move): void {
    this.#parts.shownGame.cue({ kind: 'blocked', direction, isHeld: true });
  }

  #leave(): void {
    this.#asking?.abort();
    this.#asking = this.trouble.value = null;
    this.dropWaiting();
  }

  /** One question at a time, so that a coach that is behind skips the boards that have gone by. */
  async #ask(): Promise<void> {
    const { play, shownGame } = this.#parts;
    if (this.#asking || !shownGame.isShowing(play.game.peek())) return;
    this.#asking = new AbortController();
    const { signal: left } = this.#asking;
    const playOn = (trouble: 'late' | 'failed' | null): void => {
      this.trouble.value = trouble;
      this.#playWaiting();
    };
    const timer = setTimeout(() => left.aborted || playOn(this.trouble.peek() ?? 'late'), PATIENCE_MS);
    try {
      const { outlookOf } = await fetchPart(import('./outlooks.ts'));
      while (!left.aborted && !this.outlook.peek()) {
        const asked = this.#position.peek();
        const outlook = await outlookOf(play.game.peek().session, this.#parts, left);
        if (!left.aborted && asked === this.#position.peek()) this.outlook.value = outlook;
      }
      if (left.aborted) return;
      this.#asking = null;
      playOn(null);
    } catch (error) {
      if (left.aborted) return;
      console.warn(error);
      setTimeout(() => {
        if (!left.aborted) this.#asking = null;
      }, RETRY_MS);
      playOn('failed');
    } finally {
      clearTimeout(timer);
    }
  }
}
