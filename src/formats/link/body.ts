import { type ReadonlyGrid, type TileBoard, toRows } from '../../board/grid.ts';
import type { Cell } from '../../board/squareBoard.ts';
import type { Dealer } from '../../engine/dealer.ts';
import { isSpawn, type SpawnEvent, spawnAt } from '../../engine/events.ts';
import type { Header } from '../../engine/header.ts';
import { inputError } from '../../engine/inputError.ts';
import { Session } from '../../engine/session.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { at } from '../checks/fault.ts';
import { checkTurnCount } from '../checks/limits.ts';
import { blocked } from '../checks/playTurn.ts';
import { directionCode, gapCode, type MoveCode } from './moveCodes.ts';
import { newTally, RangeReader, RangeWriter, type Tally } from './rangeCoder.ts';

// The order of everything here is the link format (docs/formats.md). New games go at the end of GAMES.
const GAMES: readonly { readonly name: string; moveCode(opening: ReadonlyGrid): MoveCode }[] = [
  { name: '2048', moveCode: directionCode },
  { name: 'fifteen', moveCode: gapCode },
];
const GAME_OPTIONS = 8;
const SIZE_OPTIONS = 16;
const ASCII = 128;
const UTF16 = 65536;

/** A game up to its cursor as letters and digits, or `null` as soon as it outgrows `longest`. */
export function writeBody(session: Session, longest: number): string | null {
  const { header, opening, cursor, line } = session;
  const writer = new RangeWriter();
  writeHeader(writer, header);
  writer.flag(opening !== null);
  writer.number(cursor);
  const isSeeded = header.seed !== undefined;
  if (opening && !isSeeded) writeOpening(writer, opening.events.filter(isSpawn), header.size);
  const walker = session.copy(0);
  const code = moveCodeOf(walker);
  const values = newTally(2);
  for (let index = 0; index < cursor && writer.length < longest; index++) {
    const move = line.at(index);
    code.write(writer, move);
    if (isSeeded || !session.rules.refill) continue;
    // A spawn is written as one of the empty cells, which only playing the move can tell.
    walker.play(
      move,
      undefined,
      refilling((board) => writeSpawn(writer, values, board, move.spawn)),
    );
  }
  return writer.length < longest ? writer.finish() : null;
}

export function readBody(body: string): Session {
  const reader = new RangeReader(body);
  const header = readHeader(reader);
  const session = new Session(rulesOf(header.game), header);
  const hasOpening = reader.flag();
  const moves = reader.number();
  checkTurnCount(moves + Number(hasOpening));
  const values = newTally(2);
  const dealer: Dealer | undefined =
    header.seed === undefined
      ? {
          opening: () => readOpening(reader, header.size),
          refill: (board) => (session.rules.refill ? readSpawn(reader, values, board) : null),
        }
      : undefined;
  if (hasOpening) session.start(undefined, dealer);
  else if (header.board) session.resume();
  else if (moves > 0) throw inputError('damaged', 'expected an opening or a board, found moves alone');
  const code = moveCodeOf(session);
  while (session.length < moves) {
    at({ move: session.length + 1 }, () => {
      const move = code.read(reader);
      if (!session.play(move, undefined, dealer)) throw blocked(session, move);
    });
  }
  reader.finish();
  return session;
}

function moveCodeOf({ header, grid }: Session): MoveCode {
  return (GAMES.find(({ name }) => name === header.game) as (typeof GAMES)[number]).moveCode(grid);
}

function refilling(refill: (board: TileBoard) => SpawnEvent): Dealer {
  return { opening: () => [], refill };
}

function writeHeader(writer: RangeWriter, { game, size, target, seed, board }: Header): void {
  writer.choice(
    GAMES.findIndex(({ name }) => name === game),
    GAME_OPTIONS,
  );
  writer.choice(size, SIZE_OPTIONS);
  writer.flag(target !== undefined);
  if (target !== undefined) writer.number(target);
  writer.flag(seed !== undefined);
  if (seed !== undefined) writeText(writer, seed);
  writer.flag(board !== undefined);
  for (const value of board?.flat() ?? []) writer.number(value);
}

function readHeader(reader: RangeReader): Header {
  const game = GAMES[reader.choice(GAME_OPTIONS)]?.name;
  if (!game)
    throw inputError('newer-version', 'expected 2048 or Fifteen, found a game that needs a newer Tileslide');
  const size = reader.choice(SIZE_OPTIONS);
  const target = reader.flag() ? reader.number() : undefined;
  const seed = reader.flag() ? readText(reader) : undefined;
  const cells = reader.flag() ? Array.from({ length: size * size }, () => reader.number()) : undefined;
  return { game, size, target, seed, board: cells && toRows(cells, size) };
}

function writeText(writer: RangeWriter, text: string): void {
  const units = text.split('').map((unit) => unit.charCodeAt(0));
  const isAscii = units.every((unit) => unit < ASCII);
  writer.flag(isAscii);
  writer.number(units.length);
  for (const unit of units) writer.choice(unit, isAscii ? ASCII : UTF16);
}

function readText(reader: RangeReader): string {
  const options = reader.flag() ? ASCII : UTF16;
  let text = '';
  for (let left = reader.number(); left > 0; left--) text += String.fromCharCode(reader.choice(options));
  return text;
}

function writeOpening(writer: RangeWriter, spawns: readonly SpawnEvent[], size: number): void {
  writer.choice(spawns.length, size * size + 1);
  for (const spawn of spawns) {
    for (const index of spawn.at) writer.choice(index - 1, size);
    writer.number(spawn.value);
  }
}

function readOpening(reader: RangeReader, size: number): SpawnEvent[] {
  return Array.from({ length: reader.choice(size * size + 1) }, () =>
    spawnAt({ i: reader.choice(size) + 1, j: reader.choice(size) + 1 }, reader.number()),
  );
}

function writeSpawn(
  writer: RangeWriter,
  values: Tally,
  board: TileBoard,
  spawn: SpawnEvent | null,
): SpawnEvent {
  if (!spawn) throw inputError('wrong-spawn', 'expected a spawn after every move, found a move without one');
  const empty = board.filter((value) => value === null);
  writer.choice(empty.indexOf(board.getCell(...spawn.at)), empty.length);
  writer.tallied(Number(spawn.value === 4), values);
  return spawn;
}

function readSpawn(reader: RangeReader, values: Tally, board: TileBoard): SpawnEvent {
  const empty = board.filter((value) => value === null);
  return spawnAt(empty[reader.choice(empty.length)] as Cell, reader.tallied(values) === 1 ? 4 : 2);
}
