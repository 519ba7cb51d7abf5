import type { Header } from '../engine/header.ts';
import type { Session } from '../engine/session.ts';
import { rules2048 } from '../games/2048/rules.ts';
import { rulesOf } from '../games/catalogue.ts';
import { Game } from './Game.class.ts';
import { GameOfFifteen } from './GameOfFifteen.class.ts';

/** An idle game of the class that the header names. */
export function newGame({ game, board, size, seed, target }: Header): Game | GameOfFifteen {
  return rulesOf(game) === rules2048
    ? new Game(board, { size, seed, target })
    : new GameOfFifteen(board, { size, seed });
}

/** The game that plays on in a session. */
export function gameOf(session: Session): Game | GameOfFifteen {
  const game = newGame(session.header);
  game.adopt(session);
  return game;
}
