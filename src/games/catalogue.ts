import { type InputError, mismatch } from '../engine/inputError.ts';
import { quote } from '../engine/quote.ts';
import type { Rules } from '../engine/rules.ts';
import { rules2048 } from './2048/rules.ts';
import { rulesFifteen } from './fifteen/rules.ts';

const RULES: readonly Rules[] = [rules2048, rulesFifteen];

export const GAME_NAMES: readonly string[] = RULES.map((rules) => rules.name);

export function rulesOf(game: unknown): Rules {
  const rules = RULES.find(({ name }) => name === game);
  if (!rules) throw unknownGame(game);
  return rules;
}

export function unknownGame(game: unknown): InputError {
  return mismatch('unknown-game', `the game ${GAME_NAMES.map(quote).join(' or ')}`, game);
}
