import { parseArgs } from 'node:util';
import { quote } from '../engine/quote.ts';
import { type Call, type Command, UsageError } from './command.ts';

/** Values stay text as typed, so the seed `007` is not the seed `7`. */
export function parseCall({ operand, options }: Command, args: string[]): Call {
  const types = Object.entries(options).map(([name, { value }]) => [
    name,
    { type: value ? 'string' : 'boolean' },
  ]);
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const values: Record<string, string> = {};
  const flags = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (name === 'help' || name === 'h') return { operand: undefined, values: {}, flags: new Set(['help']) };
    if (!Object.hasOwn(options, name)) throw new UsageError(`unknown option ${rawName}`);
    if (!options[name]?.value) {
      if (value !== undefined) throw new UsageError(`${rawName} takes no value`);
      flags.add(name);
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new UsageError(`${rawName} needs a value`);
    } else values[name] = value;
  }
  const extra = positionals[operand ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`unexpected argument ${quote(extra)}`);
  return { operand: positionals[0], values, flags };
}
