import { readFileSync } from 'node:fs';
import { messageOf, quote } from '../engine/quote.ts';
import { type Command, UsageError } from './command.ts';
import { autoplay } from './commands/autoplay.ts';
import { convert } from './commands/convert.ts';
import { habits } from './commands/habits.ts';
import { play } from './commands/play.ts';
import { replay } from './commands/replay.ts';
import { review } from './commands/review.ts';
import { serve } from './commands/serve.ts';
import { solve } from './commands/solve.ts';
import { helpOf, overview } from './help.ts';
import { parseCall } from './parseCall.ts';
import { print, type Terminal, tell } from './terminal.ts';

const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({ serve, play, replay, convert, solve, review, habits, autoplay }),
);

/** Runs a command line and gives its exit code: 0, 1 for bad input, 2 for a wrong call. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    await dispatch(args, terminal);
    return 0;
  } catch (error) {
    const isWrongCall = error instanceof UsageError;
    const help = ['tileslide', ...args.slice(0, 1).filter((name) => COMMANDS.has(name)), '--help'].join(' ');
    tell(terminal, `tileslide: ${messageOf(error)}${isWrongCall ? ` (see ${help})` : ''}`);
    return isWrongCall ? 2 : 1;
  }
}

async function dispatch(args: string[], terminal: Terminal): Promise<void> {
  const [first = 'serve', ...rest] = args;
  if (['help', '--help', '-h'].includes(first)) {
    return rest[0] ? dispatch([rest[0], '--help'], terminal) : print(terminal, ...overview(COMMANDS));
  }
  if (['--version', '-v'].includes(first)) return print(terminal, version());
  if (first.startsWith('-')) return dispatch(['serve', ...args], terminal);
  const command = COMMANDS.get(first);
  if (!command) throw new UsageError(`unknown command ${quote(first)}`);
  const call = parseCall(command, rest);
  if (call.flags.has('help')) return print(terminal, ...helpOf(first, command));
  return command.run(call, terminal);
}

function version(): string {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
}
