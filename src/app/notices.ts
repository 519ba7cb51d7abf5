import { signal } from '@preact/signals-core';
import { isInputError } from '../engine/inputError.ts';
import { say, sentences } from '../text/firstWords.ts';
import type { FirstMessageId } from '../text/messages.ts';
import { fetchPart, MissingPart } from './fetchPart.ts';

/** Words are functions, so that they follow a change of language. */
export interface Notice {
  text(): string;
  readonly action?: { label(): string; run(): unknown };
  /** Stays until it is dismissed. Other notices leave by themselves, and give way to the next. */
  readonly isSticky?: boolean;
}

type Attempt = Extract<FirstMessageId, `failed.${string}`>;

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 10_000;
const READING_MS_PER_LETTER = 30;

/** What the app has to tell the player. The newest is last. */
export class Notices {
  readonly all = signal<readonly Notice[]>([]);

  show(notice: Notice): void {
    const words = notice.text();
    const kept = this.all.peek().filter(({ isSticky, text }) => isSticky && text() !== words);
    this.all.value = [...kept, notice];
    if (notice.isSticky) return;
    const shownMs = notice.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS;
    setTimeout(() => this.dismiss(notice), shownMs + words.length * READING_MS_PER_LETTER);
  }

  /** Says what could not be done, and why. */
  async refuse(attempt: Attempt, error: unknown): Promise<void> {
    const cause = await causeOf(error).catch(causeOf);
    this.show({ text: () => sentences(say(attempt), cause(), say('failed.nothingLost')), isSticky: true });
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
