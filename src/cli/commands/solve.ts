import type { Grid } from '../../board/grid.ts';
import { METHODS_2048 } from '../../coach/approach.ts';
import { FIFTEEN_METHODS } from '../../coach/fifteen/method.ts';
import { formatSlidysim } from '../../formats/readers/fifteen/slidysim.ts';
import { describeAim, describeCaveat } from '../coachWording.ts';
import { type Command, JSON_FLAG, oneOf, UsageError } from '../command.ts';
import { openGame } from '../openGame.ts';
import { print, printJson, type Terminal, tell, tellBoard } from '../terminal.ts';

type Solver = (grid: Grid, asJson: boolean, terminal: Terminal, method?: string) => Promise<void>;

const SOLVERS: Readonly<Record<string, Solver>> = { '2048': rank2048, fifteen: solveFifteen };

export const solve: Command = {
  about: 'solve a Fifteen, or rank the moves of a 2048 position',
  operand: 'FILE',
  options: {
    method: {
      value: 'M',
      about: 'Fifteen: shortest (default) or rows. 2048: strongest (default) or corner',
    },
    json: JSON_FLAG,
  },
  async run({ operand, values, flags }, terminal) {
    const method =
      values.method === undefined
        ? undefined
        : oneOf('--method', values.method, [...FIFTEEN_METHODS, ...METHODS_2048]);
    const { header, grid, status } = await openGame(operand, terminal);
    if (status === 'idle') throw new Error('expected a position, found a game that has not started');
    return (SOLVERS[header.game] as Solver)(grid, flags.has('json'), terminal, method);
  },
};

async function solveFifteen(
  grid: Grid,
  asJson: boolean,
  terminal: Terminal,
  asked = 'shortest',
): Promise<void> {
  const method = FIFTEEN_METHODS.find((own) => own === asked);
  if (!method) throw new UsageError(`--method ${asked} goes with 2048, and this is a Fifteen`);
  const { createSolver } = await import('../coach.ts');
  const { moves, optimal } = createSolver().solve(grid, { method });
  const solution = formatSlidysim(moves);
  if (asJson) return printJson(terminal, { game: 'fifteen', board: grid, solution, moves, optimal });
  tellBoard(terminal, grid);
  // The letters stand alone, so that below the board they make a slidysim solution.
  print(terminal, solution);
  const length = `${moves.length} ${moves.length === 1 ? 'move' : 'moves'}`;
  const kind = method === 'rows' ? 'row by row' : `${optimal ? '' : 'not proved '}optimal`;
  tell(terminal, moves.length === 0 ? 'Already solved.' : `${length}, ${kind}.`);
}

async function rank2048(grid: Grid, asJson: boolean, terminal: Terminal, asked = 'strongest'): Promise<void> {
  const method = METHODS_2048.find((own) => own === asked);
  if (!method) throw new UsageError(`--method ${asked} goes with a Fifteen, and this is a 2048 position`);
  const { load2048Coach } = await import('../coach.ts');
  const coach = await load2048Coach();
  const moves = coach.rank(grid, { method });
  const caveat = method === 'corner' || coach.usesNetwork(grid) ? null : 'fallback';
  if (asJson) return printJson(terminal, { game: '2048', board: grid, moves, caveat });
  tellBoard(terminal, grid);
  const [first] = moves;
  if (!first) return print(terminal, 'No move is left.');
  const digits = caveat || first.aim ? 2 : 0;
  print(
    terminal,
    ...moves.map(({ direction, value }) => direction.padEnd(6) + value.toFixed(digits).padStart(8)),
  );
  if (first.aim) return tell(terminal, `Sliding ${first.direction} ${describeAim(first.aim)}.`);
  tell(terminal, caveat ? describeCaveat(caveat) : 'Each value is the further score that the coach expects.');
}
