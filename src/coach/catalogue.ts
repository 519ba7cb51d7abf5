// The table of each game's coach. It brings all the searches with it, so the page leaves it to the worker.
import type { ReadonlyGrid } from '../board/grid.ts';
import { unknownGame } from '../games/catalogue.ts';
import { create2048Adviser } from './2048/adviser.ts';
import { parOf2048 } from './2048/par.ts';
import type { Networks } from './2048/search/searches.ts';
import { networksFor } from './2048/search/study.ts';
import { summarise2048 } from './2048/verdicts/summary.ts';
import type { Adviser } from './adviser.ts';
import type { Approach } from './approach.ts';
import { METHODS_2048 } from './approach.ts';
import { createFifteenAdviser } from './fifteen/adviser.ts';
import { REVIEW_METHODS } from './fifteen/method.ts';
import { parOfFifteen } from './fifteen/par.ts';
import type { ImprovingSolver } from './fifteen/solver.ts';
import { summariseFifteen } from './fifteen/summary.ts';
import type { GameSummary, MoveReview } from './review.ts';

/** What advisers work with. The caller brings them, since they take files and a clock. */
export interface Tools extends Networks {
  readonly solver: ImprovingSolver;
}

interface GameCoach {
  readonly game: string;
  /** The ways of coaching that a player can choose from. */
  readonly methods: readonly NonNullable<Approach['method']>[];
  /** What each network does on a board, if anything: judge its moves, or only choose among those that are as good. */
  networks(grid: ReadonlyGrid, approach?: Approach): Partial<Record<keyof Networks, 'judges' | 'hints'>>;
  adviser(tools: Tools, approach: Approach): Adviser;
  /** Of one move or more. */
  summarise(moves: readonly MoveReview[]): GameSummary;
  /** The yardstick of a 4×4 seed. */
  par(seed: string, solver: ImprovingSolver): number;
}

const COACHES: readonly GameCoach[] = [
  {
    game: '2048',
    methods: METHODS_2048,
    networks: (grid, { method } = {}) => networksFor(grid, method === 'corner'),
    adviser: create2048Adviser,
    summarise: summarise2048,
    par: parOf2048,
  },
  {
    game: 'fifteen',
    methods: REVIEW_METHODS,
    networks: () => ({}),
    adviser: ({ solver }, { method }) =>
      createFifteenAdviser(
        solver,
        REVIEW_METHODS.find((own) => own === method),
      ),
    summarise: summariseFifteen,
    par: parOfFifteen,
  },
];

export function coachOf(game: string): GameCoach {
  const coach = COACHES.find((row) => row.game === game);
  if (!coach) throw unknownGame(game);
  return coach;
}

export function adviserOf(game: string, tools: Tools, approach: Approach = {}): Adviser {
  const { methods, adviser } = coachOf(game);
  return adviser(tools, {
    ...approach,
    method: methods.find((method) => method === approach.method),
  });
}
