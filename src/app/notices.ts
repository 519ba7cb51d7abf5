import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { isInputError } from '../engine/inputError.ts';
import { say, sentences } from '../text/firstWords.ts';
import type { FirstMessageId } from '../text/messages.ts';
import { fetchPart, MissingPart } from './fetchPart.ts';

/** Words are functions, so that they follow a change of language. */
export interface Notice {
  text(): string;
  readonly action?: { label(): string; run(): unknown };
  /** By default it leaves by itself: at the next notice, or with an action when its own time is up. */
  readonly stays?: 'until the next' | 'until dismissed';
  /** It warns of a loss, so no other notice takes its place. */
  readonly isWarning?: boolean;
  /** What it says could not be done. */
  readonly failed?: Attempt;
  /** It leaves as soon as this, which reads signals, is false. */
  isTrue?(): boolean;
  /** Of work under way, from 0 to 1; `null` while that cannot be told. */
  readonly progress?: ReadonlySignal<number | null>;
}

type Attempt = Extract<FirstMessageId, `failed.${string}`>;

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 10_000;
const READING_MS_PER_LETTER = 30;

function isFleetingOffer({ stays, action }: Notice): boolean {
  return !stays && !!action;
}

/** What the app has to tell the player. */
export class Notices {
  /** The newest is last. */
  readonly all = signal<readonly Notice[]>([]);
  /** The newest, any warning, and any offer that will not wait. The others come back when these have gone. */
  readonly shown = computed(() =>
    this.all.value.filter(
      (notice, index, all) => index === all.length - 1 || notice.isWarning || isFleetingOffer(notice),
    ),
  );

  constructor() {
    effect(() => {
      for (const notice of this.all.value) if (notice.isTrue?.() === false) this.dismiss(notice);
    });
  }

  show(notice: Notice): void {
    const words = notice.text();
    const outlasts = (earlier: Notice): boolean =>
      isFleetingOffer(earlier) || (earlier.stays === 'until dismissed' && earlier.text() !== words);
    this.all.value = [...this.all.peek().filter(outlasts), notice];
    if (notice.stays) return;
    const shownMs = notice.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS;
    setTimeout(() => this.dismiss(notice), shownMs + words.length * READING_MS_PER_LETTER);
  }

  /** Says what could not be done, and why. */
  async refuse(attempt: Attempt, error: unknown): Promise<void> {
    const cause = await causeOf(error).catch(causeOf);
    const text = (): string =>
      sentences(say(attempt), cause(), attempt !== 'failed.language' && say('failed.nothingLost'));
    this.show({ text, stays: 'until the next', failed: attempt });
  }

  /** What could not be done has now been done. */
  retract(attempt: Attempt): void {
    for (const notice of this.all.peek()) if (notice.failed === attempt) this.dismiss(notice);
  }

  /** A new attempt makes the failure of the last one old news. */
  forgetFailure(): void {
    this.all.value = this.all.peek().filter(({ stays }) => stays !== 'until the next');
  }

  dismiss(notice: Notice): void {
    this.all.value = this.all.peek().filter((other) => other !== notice);
  }
}

async function causeOf(error: unknown): Promise<() => string> {
  if (isInputError(error)) {
    const { describeInputError } = await fetchPart(import('../text/inputErrors.ts'));
    return () => describeInputError(error);
  }
  // Its own message is for programmers.
  console.warn(error);
  return () => say(error instanceof MissingPart ? 'failed.offline' : 'failed.unknown');
}
