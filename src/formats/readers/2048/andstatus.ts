import { isDirection } from '../../../board/direction.ts';
import type { SpawnEvent } from '../../../engine/events.ts';
import { withoutBadDate } from '../../../engine/header.ts';
import { inputError, mismatch } from '../../../engine/inputError.ts';
import type { RecordTurn } from '../../../engine/record.ts';
import { Session } from '../../../engine/session.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import { at } from '../../checks/fault.ts';
import { parseJson } from '../../checks/json.ts';
import { checkTurnCount } from '../../checks/limits.ts';
import { playTurn } from '../../checks/playTurn.ts';
import { type Fields, fieldsOf, listOf, wordOf } from '../../log/fields.ts';
import { jsonSpans } from '../../log/jsonSpans.ts';
import type { Reader } from '../../reader.ts';
import { hasLogField } from '../log.ts';

const TYPE = /"org\.andstatus\.game2048:GameRecord:(\d{1,9})"/i;

/** A game saved by andstatus/game2048: a summary, and then an object for each move and each new tile. */
export const andstatus: Reader = {
  format: 'andstatus',
  title: 'andstatus game',
  readsLongText: true,
  claims: (text) => TYPE.test(text) && !hasLogField(text),
  read(text) {
    const found = TYPE.exec(text)?.[1];
    if (found !== '2')
      throw inputError('unsupported-variant', `expected version 2, found version ${found}`, { found });
    const objects = objectsOf(text.slice(Math.max(0, text.indexOf('{'))));
    const summary = objects.next().value ?? fieldsOf(undefined, 'a summary');
    const pieces = listOf(fieldsOf(summary('finalBoard'), 'a "finalBoard"')('pieces'), 'pieces');
    const size = Math.sqrt(pieces.length);
    if (!Number.isInteger(size)) {
      throw inputError('not-square', `expected a square board, found ${pieces.length} cells`);
    }
    const session = new Session(
      rules2048,
      withoutBadDate({ game: rules2048.name, size, startedAt: summary('start') as string }),
    );
    playPlies(session, objects);
    if (session.grid.flat().some((tile, index) => tile !== tileOf(pieces[index]))) {
      throw inputError(
        'damaged',
        'expected its moves to lead to "finalBoard", found it damaged or cut short',
      );
    }
    return session;
  },
};

function* objectsOf(text: string): Generator<Fields, undefined> {
  for (const { source } of jsonSpans(text)) yield fieldsOf(parseJson(source), 'a ply');
}

/** A move and the tiles placed after it make one turn. Those before any move are the opening. */
function playPlies(session: Session, plies: Iterable<Fields>): void {
  let turn: RecordTurn = { command: 'start' };
  let events: SpawnEvent[] = [];
  let turns = 1;
  const play = (): void => at({ turn: turns }, () => playTurn(session, { ...turn, events }));
  for (const field of plies) {
    const [command, seconds] = [wordOf(field('ply')), field('seconds')];
    if (command === undefined) {
      events.push(spawnOf(field));
      continue;
    }
    play();
    checkTurnCount(++turns);
    if (!isDirection(command)) throw mismatch('illegal-move', 'a "ply" of left, right, up or down', command);
    turn = { command, ms: Number.isSafeInteger(seconds) ? Math.max(0, seconds as number) * 1000 : undefined };
    events = [];
  }
  play();
}

function spawnOf(ply: Fields): SpawnEvent {
  const placing = fieldsOf(fieldsOf(listOf(ply('moves'), 'moves')[0], 'a new tile')('first'), 'a new tile');
  const square = fieldsOf(placing('square'), 'a square');
  const placeOn = (axis: string): number =>
    typeof square(axis) === 'number' ? (square(axis) as number) + 1 : 0;
  return { type: 'spawn', at: [placeOn('y'), placeOn('x')], value: tileOf(placing('piece')) };
}

function tileOf(exponent: unknown): number {
  if (typeof exponent !== 'number') throw mismatch('bad-tile', 'an exponent', exponent);
  return exponent && 2 ** exponent;
}
