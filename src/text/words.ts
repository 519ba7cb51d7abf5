import laterMessages from 'virtual:english/later';
import { i18n, say as sayFirst } from './firstWords.ts';
import type { MessageId, Values } from './messages.ts';

i18n.load('en', laterMessages);

/** Any message, in the player's language. The first script takes `say` from firstWords.ts, to stay small. */
export const say = sayFirst as (id: MessageId, values?: Values) => string;
