import type { ReadonlyGrid } from '../../board/grid.ts';
import type { Adviser, Hint } from '../adviser.ts';
import type { Approach, Level } from '../approach.ts';
import { goesByCorner } from '../approach.ts';
import { judgementOf } from './coach.ts';
import { aimOf } from './corner/aim.ts';
import { finderFor } from './corner/homeFinder.ts';
import { judgedMoves } from './judgedMoves.ts';
import type { Networks } from './search/searches.ts';
import type { Judgement } from './verdicts/judgement.ts';
import { likelyLine } from './verdicts/likelyLine.ts';

export function create2048Adviser(
  networks: Networks,
  approach: Approach = {},
): Adviser & Required<Pick<Adviser, 'likelyLine'>> {
  const judge = (grid: ReadonlyGrid, level: Level): Judgement =>
    judgementOf(networks, grid, {
      level,
      method: goesByCorner(grid.length, approach.method) ? 'corner' : 'strongest',
      home: approach.home,
    });
  return {
    evaluate(grid, level = 'standard') {
      const judgement = judge(grid, level);
      return {
        directions: () => judgement.ranking.map(({ direction }) => direction),
        chances: () => judgement.study.endgame?.chances ?? null,
        hint: () => hintOf(judgement, level),
        verdict: ({ direction }) => judgement.verdictOn(direction),
      };
    },

    *review(session) {
      const finder = finderFor(session, approach.home);
      for (const { turn, home, keepsHome, judgement } of judgedMoves(networks, session, finder, approach)) {
        const verdict = judgement().verdictOn(turn.direction);
        const earned = verdict.basis === 'score' ? turn.scoreBefore : 0;
        yield { ...verdict, home, keepsHome, move: turn.move, standing: earned + verdict.standing };
      }
    },

    likelyLine: (grid, direction) => likelyLine(grid, direction, (board) => judge(board, 'quick')),
  };
}

function hintOf({ study, first, home, leaving }: Judgement, level: Level): Hint | null {
  if (!first) return null;
  // On 3×3 every level searches alike.
  const caveat = level === 'quick' && study.grid.length > 3 ? 'quick' : null;
  return {
    direction: first,
    caveat: home || study.usesNetwork || study.endgame ? caveat : 'fallback',
    // Where safety makes it leave the home, that is all that it says.
    ...((!leaving || leaving === 'regroup') && aimOf(study.grid, first, home)),
    ...(home && { home }),
    ...(leaving && { leaving }),
  };
}
