import firstMessages from 'virtual:english/first';
import { type I18n, setupI18n } from '@lingui/core';
import { signal } from '@preact/signals-core';
import type { Direction } from '../board/direction.ts';
import type { FirstMessageId, Values } from './messages.ts';

export const i18n = setupI18n({ locale: 'en', messages: { en: firstMessages } });

/** Changes with the language, and with its regional form. */
export const locale = signal('en');

/** Whoever puts something into words through this is woken when the language changes. */
export function speaker(): I18n {
  void locale.value;
  return i18n;
}

/** A message in the player's language. Code that is fetched later takes `say` from words.ts. */
export function say(id: FirstMessageId, values: Values = {}): string {
  // Lingui decodes escapes such as \u202e in the finished sentence, and text from a file must stay text.
  const literal = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value,
  ]);
  return speaker().t(id, Object.fromEntries(literal));
}

function joined(id: FirstMessageId, parts: readonly (string | false | null | undefined)[]): string {
  const [first = '', ...rest] = parts.filter((part): part is string => !!part);
  return rest.reduce((whole, second) => say(id, { first: whole, second }), first);
}

/** Whole sentences in a row. Those that do not apply are left out. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return joined('text.sentences', parts);
}

/** Details in a row, as in "line 3, move 2". */
export function details(parts: readonly string[]): string {
  return joined('text.details', parts);
}

export function directionName(direction: Direction): string {
  return say('game.direction', { direction });
}
