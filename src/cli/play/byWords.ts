import { createInterface } from 'node:readline';
import { quote } from '../../engine/quote.ts';
import type { Session } from '../../engine/session.ts';
import { drawGame } from '../drawGame.ts';
import { print, type Terminal, tell } from '../terminal.ts';
import { ACTIONS, perform } from './action.ts';

/** Reads a word a line until `quit` or the end of input, and prints the game after each. */
export async function playByWords(session: Session, terminal: Terminal): Promise<void> {
  print(terminal, ...drawGame(session, terminal));
  for await (const line of createInterface({ input: terminal.stdin, crlfDelay: Infinity })) {
    const word = line.replace(/\s/g, '').toLowerCase();
    const action = ACTIONS.find((each) => each === word);
    if (action === 'quit') break;
    if (action) {
      perform(session, action);
      print(terminal, '', ...drawGame(session, terminal));
    } else if (word !== '') {
      tell(terminal, `Unknown word ${quote(line.trim())}. The words are ${ACTIONS.join(', ')}.`);
    }
  }
  // A writer that keeps its end open must not keep the program waiting.
  terminal.stdin.destroy();
}
