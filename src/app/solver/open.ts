// The ways into the solver, and the one way out of it into a game.

import { checkGrid } from '../../engine/header.ts';
import { type InputError, isInputError } from '../../engine/inputError.ts';
import { Session } from '../../engine/session.ts';
import { readBoard } from '../../formats/board/boardText.ts';
import { readDraft } from '../../formats/board/draft.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { freshSeed } from '../../modules/freshSeed.ts';
import type { Activity } from '../activity.ts';
import type { Navigation } from '../navigation.ts';
import { type Assister, assistDeal } from '../play/assistDeal.ts';
import type { Setup } from '../sandbox.ts';
import type { Settings } from '../settings.ts';
import { Editor } from './editor.ts';
import { Solver } from './solver.ts';
import { emptyGrid, tileSetOf } from './tiles.ts';

export interface SolverParts extends Assister {
  readonly navigation: Navigation;
  readonly settings: Settings;
}

/** The editor and the solver take each other's place, so that Back leaves both. */
function show({ navigation }: SolverParts, activity: Activity): void {
  if (navigation.activity.takesBoards) navigation.replace(activity);
  else navigation.open(activity);
}

/** Without a board, an empty one of the game that was last played. */
export function edit(parts: SolverParts, board?: Setup): void {
  const { game, size } = parts.play.kind;
  show(parts, new Editor(board ?? { game, grid: emptyGrid(size) }));
}

export function solve(parts: SolverParts, board: Setup, isPlacing?: boolean): void {
  show(parts, new Solver(board, parts, isPlacing));
}

/** Opens what can be read of a text that was refused with `fault`. If it is no board at all, the fault stands. */
export function editUnread(parts: SolverParts, text: string, fault: InputError): void {
  const draft = readDraft(text);
  if (!draft) throw fault;
  show(parts, new Editor({ game: draft.game, grid: draft.grid, doubt: { fault, cells: draft.doubtful } }));
}

/** `editing` and `placing` are what the solver adds to its own address, for a reload. */
export function followSolverQuery(parts: SolverParts, query: URLSearchParams): void {
  const text = query.get('solve') ?? '';
  const game = query.get('editing');
  if (game) edit(parts, { game, grid: gridOfSketch(game, text) });
  else if (!text.trim()) edit(parts);
  else {
    try {
      const { header, grid, rules } = readBoard(text);
      const isPlacing = query.has('placing') && !!rules.refill && grid.flat().includes(0);
      solve(parts, { game: header.game, grid }, isPlacing);
    } catch (error) {
      if (!isInputError(error)) throw error;
      editUnread(parts, text, error);
    }
  }
}

/** Whatever the editor could not have held is left out. */
function gridOfSketch(game: string, text: string): Setup['grid'] {
  const rules = rulesOf(game);
  const grid = text.split('/').map((row) => row.split(',').map(Number));
  const { tiles, hasEachOnce } = tileSetOf({ game, size: grid.length });
  checkGrid(hasEachOnce ? { ...rules, checkTiles() {} } : rules, grid);
  const unused = new Set(tiles);
  return grid.map((row) => row.map((tile) => (!hasEachOnce || unused.delete(tile) ? tile : 0)));
}

/** From a review or a replay, to which Back leads. The advice helps any game of that deal that can still go on. */
export async function solveShown(
  parts: SolverParts,
  { header, grid }: Pick<Session, 'header' | 'grid'>,
): Promise<void> {
  const { play, navigation } = parts;
  const inProgress = play.game.peek().session;
  // A game from a board has no seed to be known by.
  if (header.startedAt === inProgress.header.startedAt && inProgress.canMove) play.assist();
  navigation.push(new Solver({ game: header.game, grid }, parts));
  await assistDeal(parts, header);
}

/** As an imported game, since the position may be made up. */
export function playFrom({ play, navigation }: SolverParts, { game, grid }: Setup): void {
  const session = new Session(rulesOf(game), { size: grid.length, board: grid, seed: freshSeed() });
  session.resume();
  play.begin(session, { imported: true });
  navigation.showPlay();
}
