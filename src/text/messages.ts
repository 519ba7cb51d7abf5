import type coach from './catalogues/en/coach.json';
import type ending from './catalogues/en/ending.json';
import type errors from './catalogues/en/errors.json';
import type learn from './catalogues/en/learn.json';
import type lessons2048 from './catalogues/en/lessons2048.json';
import type play from './catalogues/en/play.json';
import type results from './catalogues/en/results.json';
import type review from './catalogues/en/review.json';
import type sheets from './catalogues/en/sheets.json';
import type solver from './catalogues/en/solver.json';

export type MessageId = keyof (typeof coach &
  typeof ending &
  typeof errors &
  typeof lessons2048 &
  typeof learn &
  typeof play &
  typeof results &
  typeof review &
  typeof sheets &
  typeof solver);
export type Values = Readonly<Record<string, string | number | undefined>>;

/** The sections that come with the first script. The rest of English comes with the code that says it. */
export const FIRST_SECTIONS = ['text', 'game', 'play', 'board', 'notice', 'failed'] as const;

export type FirstMessageId = Extract<MessageId, `${(typeof FIRST_SECTIONS)[number]}.${string}`>;
