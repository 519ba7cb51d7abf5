import type english from './catalogues/en.json';

export type MessageId = keyof typeof english;
export type Values = Readonly<Record<string, string | number | undefined>>;

/** The sections that come with the first script. The rest of English comes with the code that says it. */
export const FIRST_SECTIONS = ['text', 'game', 'play', 'board', 'notice', 'failed'] as const;

export type FirstMessageId = Extract<MessageId, `${(typeof FIRST_SECTIONS)[number]}.${string}`>;
