import { quote } from '../engine/quote.ts';
import type { Rules } from '../engine/rules.ts';
import { rules2048 } from './2048/rules.ts';
import { rulesFifteen } from './fifteen/rules.ts';

const RULES: readonly Rules[] = [rules2048, rulesFifteen];

export const GAME_NAMES: readonly string[] = RULES.map((rules) => rules.name);

export function rulesOf(game: unknown): Rules {
  const rules = RULES.find(({ name }) => name === game);
  if (!rules)
    throw new RangeError(`expected the game ${GAME_NAMES.map(quote).join(' or ')}, found ${quote(game)}`);
  return rules;
}
