import { type Command, JSON_FLAG, wholeNumber } from '../command.ts';
import { drawGame } from '../drawGame.ts';
import { openGame } from '../openGame.ts';
import { print, printJson } from '../terminal.ts';

export const replay: Command = {
  about: 'check a game against the rules and print its position',
  operand: 'FILE',
  options: {
    at: { value: 'N', about: 'the position after N moves; 0 is the opening (default: the last)' },
    json: JSON_FLAG,
  },
  async run(call, terminal) {
    const at = wholeNumber(call, 'at', 0);
    const session = await openGame(call.operand, terminal);
    session.seek(at ?? session.length);
    if (!call.flags.has('json')) return print(terminal, ...drawGame(session, terminal));
    const { header, cursor, score, status, grid } = session;
    printJson(terminal, { game: header.game, size: header.size, moves: cursor, score, status, board: grid });
  },
};
