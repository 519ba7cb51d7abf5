import { toRows } from '../../../board/grid.ts';
import { inputError, mismatch } from '../../../engine/inputError.ts';
import { rulesFifteen } from '../../../games/fifteen/rules.ts';
import { splitMoves } from '../../board/moveLines.ts';
import { sessionAt, sideOf } from '../../board/position.ts';
import type { Reader } from '../../reader.ts';
import { playSolution } from './solution.ts';

const GAME_ID = /(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?:: *(\d+ *,.*)|#\d)/i;

/** A game ID of the Fifteen in Simon Tatham's puzzles. */
export const tathamId: Reader = {
  format: 'tatham',
  title: 'Tatham game ID',
  claims: (text) => GAME_ID.test(text),
  read(text) {
    const [, width, height, list] = GAME_ID.exec(text) ?? [];
    if (list === undefined)
      throw inputError('no-tiles', 'expected the game ID, found a random seed, which holds no tiles');
    const size = sideOf(width, height);
    // The ID may stand in a sentence, so its last tile ends it.
    const cells = list.split(',', size * size + 1).map((cell) => cell.trim());
    if (cells.length > size * size && !/^\d/.test(cells.at(-1) ?? '')) cells.pop();
    const tiles = cells.map((cell, index) => {
      const digits = (index === cells.length - 1 ? /^\d+(?!\w)/ : /^\d+$/).exec(cell);
      if (!digits) throw mismatch('bad-tile', `a number as tile ${index + 1}`, cell);
      return Number(digits[0]);
    });
    if (tiles.length !== size * size) {
      const found = tiles.length > size * size ? 'more' : tiles.length;
      throw inputError('damaged', `expected ${size * size} numbers, found ${found}`);
    }
    const top = text.slice(0, text.search(GAME_ID)).split('\n').length;
    const moves = splitMoves(text)[0].filter(({ line, isClear }) => line > top || isClear);
    return playSolution(moves, sessionAt(rulesFifteen, toRows(tiles, size)));
  },
};
