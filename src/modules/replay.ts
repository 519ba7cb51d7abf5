import type { GameRecord } from '../engine/record.ts';
import { readRecord } from '../formats/log/log.ts';
import type { Game } from './Game.class.ts';
import type { GameOfFifteen } from './GameOfFifteen.class.ts';
import { gameOf } from './gameOf.ts';

/** The game at its last turn. Every turn is checked against the rules, and a fault names its line. */
export function replay(record: GameRecord): Game | GameOfFifteen {
  return gameOf(readRecord(record));
}
