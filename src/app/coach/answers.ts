import { signal } from '@preact/signals-core';

/** Counts the coach's answers, to whoever asked. */
export const coachAnswers = signal(0);
