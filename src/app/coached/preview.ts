import type { Session } from '../../engine/session.ts';
import { gameOf } from '../../modules/gameOf.ts';
import type { SlidingGame } from '../../modules/SlidingGame.class.ts';
import { say } from '../../text/words.ts';
import type { Activity, Marks } from '../activity.ts';
import type { Navigation } from '../navigation.ts';
import type { Remark } from './outlook.ts';

const MOVE_MS = 800;

/** Plays out what the coach means on a copy of the game, and then goes back to the game. */
export class Preview implements Activity {
  readonly isHandsOn = true;
  readonly shown: SlidingGame;
  readonly remark: Remark;
  readonly marks: Marks | null = null;
  readonly #navigation: Navigation;
  #timer: ReturnType<typeof setTimeout>;

  constructor(remark: Remark, line: Session, navigation: Navigation) {
    this.remark = remark;
    this.shown = gameOf(line);
    this.#navigation = navigation;
    this.#timer = setTimeout(() => this.#playOn(), MOVE_MS);
  }

  get title(): Activity['title'] {
    return { text: say(this.shown.session.rules.refill ? 'coached.couldHappen' : 'coached.theStep') };
  }

  /** A move was meant for the game, whose board the player has yet to see again. */
  obey(): boolean {
    this.#navigation.showPlay();
    return true;
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #playOn(): void {
    this.shown.redo();
    const leave = (): unknown => this.#navigation.sheet ?? this.obey();
    this.#timer = this.shown.canRedo()
      ? setTimeout(() => this.#playOn(), MOVE_MS)
      : setTimeout(leave, 3 * MOVE_MS);
  }
}
