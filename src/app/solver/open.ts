// The ways into the solver, and the one way out of it into a game.

import type { Approach } from '../../coach/approach.ts';
import type { Session } from '../../engine/session.ts';
import { sessionAt } from '../../formats/board/position.ts';
import { rulesOf } from '../../games/catalogue.ts';
import { freshSeed } from '../../modules/freshSeed.ts';
import type { Navigation } from '../navigation.ts';
import { type Assister, assistDeal } from '../play/assistDeal.ts';
import type { Setup } from '../sandbox.ts';
import type { Settings } from '../settings.ts';
import { Editor, type Sketch } from './editor.ts';
import { Solver, type Start } from './solver.ts';
import { emptyGrid } from './tiles.ts';

export interface SolverParts extends Assister {
  readonly navigation: Navigation;
  readonly settings: Settings;
}

/** So that a board which was left by a slip is one Undo away. */
const lastShown = new WeakMap<Navigation, Editor | Solver>();

/** The editor and the solver take each other's place, so that Back leaves both. */
function show({ navigation }: SolverParts, activity: Editor | Solver): void {
  lastShown.set(navigation, activity);
  if (navigation.activity.takesBoards) navigation.replace(activity);
  else navigation.open(activity);
}

/** An empty board of the game that was last played. */
export function editAfresh(parts: SolverParts): void {
  const { game, size } = parts.play.kind;
  const left = lastShown.get(parts.navigation)?.shown.session;
  const earlier = left?.grid.flat().some(Boolean) ? { game: left.header.game, grid: left.grid } : undefined;
  show(parts, new Editor({ game, grid: emptyGrid(size) }, earlier));
}

export function edit(parts: SolverParts, sketch: Sketch): void {
  show(parts, new Editor(sketch));
}

export function solve(parts: SolverParts, board: Setup, start?: Start): void {
  show(parts, new Solver(board, parts, start));
}

/** From a review or a replay, to which Back leads. The advice helps any game of that deal that can still go on. */
export async function solveShown(
  parts: SolverParts,
  { header, grid }: Pick<Session, 'header' | 'grid'>,
  { method, home }: Approach = {},
): Promise<void> {
  const { play, navigation } = parts;
  const inProgress = play.game.peek().session;
  // A game from a board has no seed to be known by.
  if (header.startedAt === inProgress.header.startedAt && inProgress.canMove)
    play.assist(String(grid) === String(inProgress.grid) ? 'hint' : undefined);
  navigation.push(new Solver({ game: header.game, grid }, parts, home && { method, home }));
  await assistDeal(parts, header);
}

/** As an imported game, since the position may be made up. */
export function playFrom({ play, navigation }: SolverParts, { game, grid }: Setup): void {
  play.begin(sessionAt(rulesOf(game), grid, freshSeed()), { imported: true });
  navigation.showPlay();
}
