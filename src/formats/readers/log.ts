import { readLog } from '../log/log.ts';
import type { Reader } from '../reader.ts';

const FIELD = /"(format|command)"\s*:/i;
/** Braces around numbers are a printed board. */
const OBJECT = /^\s*(\[\s*)?\{(?![\s{]{0,99}\d)/;

/** Whether a text has a field of ours, whatever fields of other apps it has too. */
export function hasLogField(text: string): boolean {
  return FIELD.test(text);
}

/** Our event log. It also answers for JSON objects that no other reader knows. */
export const log: Reader = {
  format: 'log',
  readsLongText: true,
  claims: (text) => OBJECT.test(text) || hasLogField(text),
  read: readLog,
};
