import { signal } from '@preact/signals-core';
import { messageOf } from '../engine/quote.ts';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
  /** Stays until it is dismissed. Other notices leave by themselves, and give way to the next. */
  readonly isSticky?: boolean;
}

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 10_000;
const READING_MS_PER_LETTER = 30;

/** What the app has to tell the player. The newest is on top. */
export class Notices {
  readonly all = signal<readonly Notice[]>([]);

  show(notice: Notice): void {
    const kept = this.all.peek().filter(({ isSticky, text }) => isSticky && text !== notice.text);
    this.all.value = [...kept, notice];
    if (notice.isSticky) return;
    const shownMs = notice.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS;
    setTimeout(() => this.dismiss(notice), shownMs + notice.text.length * READING_MS_PER_LETTER);
  }

  /** Says what could not be done, and why. */
  refuse(attempt: string, error: unknown): void {
    const cause = messageOf(error).replace(/\.$/, '');
    this.show({ text: `Could not ${attempt}: ${cause}. Your games are as they were.`, isSticky: true });
  }

  dismiss(notice: Notice): void {
    this.all.value = this.all.peek().filter((other) => other !== notice);
  }
}
