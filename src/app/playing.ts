import { computed } from '@preact/signals-core';
import type { Session } from '../engine/session.ts';
import type { SlidingGame } from '../modules/SlidingGame.class.ts';
import { type Activity, type Command, type Marks, marksOfHint, moveOf } from './activity.ts';
import type { Coaching } from './coach/coaching.ts';
import type { CoachedPlay } from './coached/coachedPlay.ts';
import { traitsOf } from './gameTraits.ts';
import type { Play } from './play/play.ts';
import type { Settings } from './settings.ts';

/** The game in progress, as the activity that all others lie over. */
export class Playing implements Activity {
  readonly title = null;
  readonly isHandsOn = true;
  /** With Speed controls the tiles are hidden while the clock stands, so that a pause buys no thinking time. */
  readonly isPaused = computed(() => {
    const { length, canMove } = this.shown.session;
    return this.#isSpeedSolve && length > 0 && canMove && !this.#play.clock.isRunning;
  });
  readonly #play: Play;
  readonly #coaching: Coaching;
  readonly #coached: CoachedPlay;
  readonly #settings: Settings;

  constructor(play: Play, coaching: Coaching, coached: CoachedPlay, settings: Settings) {
    this.#play = play;
    this.#coaching = coaching;
    this.#coached = coached;
    this.#settings = settings;
  }

  get shown(): SlidingGame {
    return this.#play.game.value;
  }

  get marks(): Marks | null {
    const hint = this.#coaching.hint.value;
    const { held, outlook } = this.#coached;
    return hint ? marksOfHint(hint) : ((held.value ?? outlook.value?.goal)?.marks ?? null);
  }

  get isRunningByItself(): boolean {
    return this.#coaching.state.value === 'autoplaying';
  }

  /** A mouse on its way to a button must not end a pause or get in autoplay's way. */
  get takesHovering(): boolean {
    return !this.isPaused.value && !this.isRunningByItself;
  }

  /** Between two speed solves, `next` deals a board. */
  get takesNext(): boolean {
    return this.#isSpeedSolve && !this.shown.canMove();
  }

  get shared(): Session | undefined {
    return this.#play.notes.value ? this.shown.session : undefined;
  }

  obey(command: Command, moment?: number): boolean {
    const play = this.#play;
    if (command === 'undo' || command === 'redo') {
      this.#coached.dropWaiting();
      play[command]();
    } else if (command === 'hint') {
      play.takeUp();
      void this.#coaching.toggleHint();
    } else if (command === 'next') this.#dealNext();
    // While the tiles are hidden, a move only ends the pause.
    else if (this.isPaused.peek()) play.takeUp(moment);
    else if (this.shown.getStatus() === 'idle') play.start();
    else if (this.#coached.isOn.peek()) this.#coached.move(command, moment);
    else {
      const move = moveOf(command, this.shown.session);
      return !!move && play.move(move, moment);
    }
    return true;
  }

  close(): void {
    this.#coaching.stop();
    this.#coached.dropWaiting();
  }

  get #isSpeedSolve(): boolean {
    // The notes are new after every turn, so whoever reads this follows the game.
    void this.#play.notes.value;
    return this.#settings.get('speedControls') && traitsOf(this.shown.session.header).isTimed;
  }

  #dealNext(): void {
    if (!this.takesNext) return;
    if (this.#play.notes.peek()) this.#play.restart();
    this.#play.start();
  }
}
