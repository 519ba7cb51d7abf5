import type { Header } from '../engine/header.ts';
import type { Session } from '../engine/session.ts';
import { unknownGame } from '../games/catalogue.ts';
import { Game } from './Game.class.ts';
import { GameOfFifteen } from './GameOfFifteen.class.ts';

const MAKERS = new Map<string, (header: Header) => Game | GameOfFifteen>([
  ['2048', ({ board, size, seed, target }) => new Game(board, { size, seed, target })],
  ['fifteen', ({ board, size, seed }) => new GameOfFifteen(board, { size, seed })],
]);

/** An idle game of the class that the header names. */
export function newGame(header: Header): Game | GameOfFifteen {
  const make = MAKERS.get(header.game);
  if (!make) throw unknownGame(header.game);
  return make(header);
}

/** The game that plays on in a session. */
export function gameOf(session: Session): Game | GameOfFifteen {
  const game = newGame(session.header);
  game.adopt(session);
  return game;
}
