import { quote } from '../../engine/quote.ts';
import { addressOf, formatLink } from '../../formats/link/link.ts';
import { exportLog } from '../../formats/log/log.ts';
import { type Command, oneOf, UsageError } from '../command.ts';
import { openGame } from '../openGame.ts';
import { print, tellBoard } from '../terminal.ts';

export const convert: Command = {
  about: 'rewrite a game as an event log or a link',
  operand: 'FILE',
  options: {
    to: { value: 'log|link', about: 'what to write (required)' },
    base: { value: 'URL', about: "the app's address; without it, a link is its fragment alone" },
  },
  async run({ operand, values }, terminal) {
    const kind = oneOf('--to', values.to, ['log', 'link']);
    if (kind === 'log' && values.base !== undefined) throw new UsageError('--base goes with --to link');
    const address = values.base === undefined ? '' : addressOf(values.base);
    if (address === null) {
      throw new UsageError(
        `expected --base to be an address such as https://example.org/, found ${quote(values.base)}`,
      );
    }
    const session = await openGame(operand, terminal);
    if (kind === 'log') {
      terminal.stdout.write(exportLog(session));
      return;
    }
    const fragment = formatLink(session);
    if (fragment === null)
      throw new Error('this game is too long for a link; share it as a file, with --to log');
    if (session.header.board) tellBoard(terminal, session.header.board);
    print(terminal, address + fragment);
  },
};
