import { parseArgs } from 'node:util';
import { messageOf, quote } from '../engine/quote.ts';
import { type Call, type Command, UsageError } from './command.ts';

const HELP = ['--help', '-h'];

/** Values stay text as typed, so the seed `007` is not the seed `7`. */
export function parseCall({ operand, options }: Command, typed: string[]): Call {
  const args = withDashedValuesJoined(typed, options);
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  if (args.slice(0, end).some((arg) => HELP.includes(arg))) {
    return { operand: undefined, operands: [], values: {}, flags: new Set(['help']) };
  }
  const { values, positionals } = parse(args, options);
  const extra = operand?.endsWith('…') ? undefined : positionals[operand ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`unexpected argument ${quote(extra)}`);
  const given = Object.entries(values);
  return {
    operand: positionals[0],
    operands: positionals,
    values: Object.fromEntries(given.filter((entry): entry is [string, string] => entry[1] !== true)),
    flags: new Set(given.filter(([, value]) => value === true).map(([name]) => name)),
  };
}

/** `parseArgs` takes a value such as the seed `-5` only in the form `--seed=-5`. */
function withDashedValuesJoined(typed: readonly string[], options: Command['options']): string[] {
  const args: string[] = [];
  for (const arg of typed) {
    const [, name = ''] = /^--(.+)/.exec(args.at(-1) ?? '') ?? [];
    args.push(options[name]?.value && /^-[^-]/.test(arg) ? `${args.pop()}=${arg}` : arg);
  }
  return args;
}

function parse(args: string[], options: Command['options']): { values: object; positionals: string[] } {
  const types = Object.entries(options).map(([name, { value }]) => [
    name,
    { type: value ? 'string' : 'boolean' },
  ]);
  try {
    return parseArgs({ args, options: Object.fromEntries(types), allowPositionals: true });
  } catch (error) {
    // Node's own messages run to several sentences.
    const [, written, name = ''] = /'(--?([^' ]*))/.exec(messageOf(error)) ?? [];
    if ((error as NodeJS.ErrnoException).code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION') {
      throw new UsageError(`unknown option ${written}`);
    }
    throw new UsageError(`${written} ${options[name]?.value ? 'needs a value' : 'takes no value'}`);
  }
}
