import { inputError } from '../../../engine/inputError.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import { sessionAt, sideOf } from '../../board/position.ts';
import { parseJson } from '../../checks/json.ts';
import { fieldsOf, listOf } from '../../log/fields.ts';
import type { Reader } from '../../reader.ts';
import { hasLogField } from '../log.ts';

/** A console may show the quotes escaped. */
const GRID = /"grid\\?"\s*:\s*\{/i;
const TILE = /"(position|keepPlaying)\\?"\s*:/i;

/** The `gameState` that the original 2048 keeps in the browser. It holds no moves. */
export const original: Reader = {
  format: 'original',
  title: '2048 game state',
  claims: (text) => GRID.test(text) && TILE.test(text) && !hasLogField(text),
  read(text) {
    const source = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replaceAll('\\"', '"');
    const grid = fieldsOf(fieldsOf(parseJson(source.toLowerCase()), 'a game state')('grid'), 'a grid');
    const columns = listOf(grid('cells'), 'cells').map((column) => listOf(column, 'cells'));
    for (const column of columns) sideOf(columns.length, column.length);
    const tileOf = (cell: unknown): unknown => (cell === null ? 0 : fieldsOf(cell, 'a tile')('value'));
    const board = columns.map((_, y) => columns.map((column) => tileOf(column[y]) as number));
    const session = sessionAt(rules2048, board);
    if (!board.flat().some(Boolean))
      throw inputError('no-tiles', 'expected a board with tiles, found an empty one');
    return session;
  },
};
