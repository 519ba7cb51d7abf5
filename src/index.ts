export type { Direction } from './board/direction.ts';
export { createGameBoard, type GameBoard } from './board/gameBoard.ts';
export type { Grid } from './board/grid.ts';
export { range } from './board/range.ts';
export { type Cell, createSquareBoard, type SquareBoard } from './board/squareBoard.ts';
export type { GameEvent, Position, Turn } from './engine/events.ts';
export type { ErrorCode, InputError } from './engine/inputError.ts';
export type { GameRecord, RecordHeader, RecordTurn } from './engine/record.ts';
export type { Status } from './engine/session.ts';
export { formatLog, parseLog } from './formats/log/log.ts';
export { moveAndMergeEqual } from './games/2048/slide.ts';
export { isEven } from './games/fifteen/parity.ts';
export { Game, type Game2048Initializer, type GameOptions } from './modules/Game.class.ts';
export {
  GameOfFifteen,
  type GameOfFifteenInitializer,
  type GameOfFifteenOptions,
} from './modules/GameOfFifteen.class.ts';
export { formatLink, readGame, replay } from './modules/records.ts';
export type { GameChange, GameListener } from './modules/SlidingGame.class.ts';
export { type Slide, slide } from './modules/slide.ts';
