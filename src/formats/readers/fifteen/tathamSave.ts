// `DESC` is the opening, `MOVE` `Mx,y` sends the gap to a column and row from 0, and `STATEPOS` is the cursor.
import { toRows } from '../../../board/grid.ts';
import { inputError, mismatch } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rulesFifteen } from '../../../games/fifteen/rules.ts';
import { moveTowardsGap } from '../../../games/fifteen/tap.ts';
import { sessionAt, sideOf } from '../../board/position.ts';
import { at, placed } from '../../checks/fault.ts';
import { playTurn } from '../../checks/playTurn.ts';
import type { Reader } from '../../reader.ts';
import { fromSolved } from './fifteenMoves.ts';

const SAVE = /SAVEFILE:41:Simon\sTatham/i;
const RECORD = /^\s*([a-z]{1,8})\s*:(\d+):(.*)/i;
const ACTIONS = ['MOVE', 'SOLVE', 'RESTART'];

interface SaveRecord {
  readonly line: number;
  readonly key: string;
  readonly value: string;
}

/** A game saved by the Fifteen in Simon Tatham's puzzles. */
export const tathamSave: Reader = {
  format: 'tatham',
  title: 'Tatham save',
  claims: (text) => SAVE.test(text),
  read(text) {
    const records = recordsOf(text);
    const field = (name: string, form: RegExp): string[] => {
      const [first, second] = records.filter(({ key }) => key === name);
      if (second) throw inputError('several-games', 'expected one saved game, found several');
      const match = form.exec(first?.value ?? '');
      if (!match) throw mismatch('damaged', `a whole ${name}`, first?.value);
      return match;
    };
    const [game] = field('GAME', /.+/);
    if (game?.toLowerCase() !== rulesFifteen.name) throw mismatch('unknown-game', 'the game Fifteen', game);
    const [, width, height = width] = field('CPARAMS', /^(\d+)(?:x(\d+))?/i);
    const size = sideOf(width, height);
    const tiles = String(field('DESC', /^\d[\d,]*$/)).split(',');
    if (tiles.length !== size * size) throw mismatch('damaged', `${size * size} tiles`, tiles.length);
    const opening = sessionAt(rulesFifteen, toRows(tiles.map(Number), size));
    const actions = records.filter(({ key }) => ACTIONS.includes(key));
    const [states, present] = [Number(field('NSTATES', /^\d+$/)), Number(field('STATEPOS', /^[1-9]\d*$/))];
    if (actions.length + 1 !== states || present > states) {
      const message = `expected ${Math.max(states, present) - 1} moves, found ${actions.length}: it is damaged or cut short`;
      throw inputError('damaged', message);
    }
    // The later ones were undone.
    const played = actions.slice(0, present - 1);
    return played.reduce(
      (session, action) => at({ line: action.line }, () => act(session, action, opening)),
      opening.copy(),
    );
  },
};

function recordsOf(text: string): SaveRecord[] {
  return text.split('\n').flatMap((row, index) => {
    const [, key, length, rest = ''] = RECORD.exec(row) ?? [];
    if (!key) return [];
    const record = { line: index + 1, key: key.toUpperCase(), value: rest.trimEnd() };
    if (record.key !== 'MOVE' || record.value.length === Number(length)) return [record];
    throw placed({ line: record.line }, mismatch('damaged', `a move of ${Number(length)} characters`, rest));
  });
}

/** A jump is no turn, and neither is a move off the solved board, so after either the game begins anew. */
function act(session: Session, { key, value }: SaveRecord, opening: Session): Session {
  const { size } = session.header;
  if (key === 'RESTART') return opening.copy();
  if (key === 'SOLVE') return sessionAt(rulesFifteen, fromSolved(size, []));
  const [, column = size, row = size] = (/^M(\d+),(\d+)$/i.exec(value) ?? []).map(Number);
  const move = Math.max(column, row) < size && moveTowardsGap(session.grid, [row + 1, column + 1]);
  if (!move) throw mismatch('illegal-move', "a cell in the gap's row or column", value);
  if (session.hasWon) return sessionAt(rulesFifteen, fromSolved(size, [move]));
  playTurn(session, { command: move.direction, count: move.count });
  return session;
}
