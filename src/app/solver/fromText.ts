// The ways into the solver from text. They bring the board readers, which the menu and a review can do without.
import type { Grid } from '../../board/grid.ts';
import { FIFTEEN_METHODS } from '../../coach/fifteen/method.ts';
import { checkGrid, checkSize } from '../../engine/header.ts';
import { type InputError, isInputError } from '../../engine/inputError.ts';
import { readBoard } from '../../formats/board/boardText.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { edit, editAfresh, type SolverParts, solve } from './open.ts';
import { fitted, tileSetOf } from './tiles.ts';

/** Opens what can be read of a text that was refused with `fault`. If it is no board at all, the fault stands. */
export function editUnread(parts: SolverParts, text: string, fault: InputError): void {
  const { draft } = fault;
  if (!draft) throw fault;
  edit(parts, { game: draft.game, grid: draft.grid, text, doubt: { fault, cells: draft.doubtful } });
}

/** `editing`, `placing` and `method` are what the solver adds to its own address, for a reload. */
export function followSolverQuery(parts: SolverParts, query: URLSearchParams): void {
  const text = query.get('solve') ?? '';
  const game = query.get('editing');
  if (game) edit(parts, { game, grid: gridOfSketch(game, text) });
  else if (!text.trim()) editAfresh(parts);
  else {
    try {
      const { header, grid, rules } = readBoard(text);
      const isPlacing = query.has('placing') && !!rules.refill && grid.flat().includes(0);
      const method = FIFTEEN_METHODS.find((name) => name === query.get('method'));
      solve(parts, { game: header.game, grid }, { isPlacing, method });
    } catch (error) {
      if (!isInputError(error)) throw error;
      editUnread(parts, text, error);
    }
  }
}

function gridOfSketch(game: string, text: string): Grid {
  const rules = rulesOf(game);
  const rows = text.split('/').map((row) => row.split(',').map(Number));
  const kind = { game, size: rows.length };
  checkSize(kind.size);
  const grid = fitted(rows, kind);
  if (!tileSetOf(kind).hasEachOnce) checkGrid(rules, grid);
  return grid;
}
