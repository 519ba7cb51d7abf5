import { HIDDEN } from '../engine/quote.ts';

/** JSON on one line. A seed may hold anything, and JSON leaves some characters bare that steer a terminal or an editor. */
export function visibleJson(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(HIDDEN, (sign) => sign.split('').map(escaped).join(''));
}
