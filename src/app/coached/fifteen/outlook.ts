import {
  currentStep,
  finishedGroups,
  finishedParts,
  hintByRows,
  solveByRows,
} from '../../../coach/fifteen/byRows.ts';
import { afterMoves, type Tiles } from '../../../coach/fifteen/tiles.ts';
import type { Move } from '../../../engine/events.ts';
import type { Session } from '../../../engine/session.ts';
import { say } from '../../../text/words.ts';
import { wordsOfStep } from '../../coach/hintWords.ts';
import type { Outlook, Remark } from '../outlook.ts';

/** After this many turns that have brought the goal no nearer, the coach offers to show the step. */
const IDLE_TURNS = 8;

/** The moves that it takes to finish one group more than `groups`. */
function movesPast(groups: number, tiles: Tiles): number {
  return solveByRows(tiles, (position) => finishedGroups(position) > groups).length;
}

function isStuck(session: Session, tiles: Tiles): boolean {
  if (session.cursor < IDLE_TURNS) return false;
  const earlier = session.copy(session.cursor - IDLE_TURNS).grid.flat();
  const groups = Math.max(finishedGroups(earlier), finishedGroups(tiles));
  // A player who goes to and fro is a move nearer every other turn.
  return (
    movesPast(groups, tiles) + 2 >= movesPast(groups, earlier) &&
    finishedGroups(tiles) <= finishedGroups(earlier)
  );
}

function lineOf(session: Session, moves: readonly Move[]): Session {
  const line = session.copy(session.cursor);
  for (const move of moves) line.play(move);
  line.seek(session.cursor);
  return line;
}

function goalOf(session: Session, tiles: Tiles): Remark | undefined {
  const hint = hintByRows(tiles);
  if (!hint) return undefined;
  const steps = (): Move[] => (currentStep(tiles)?.moves ?? []).map((direction) => ({ direction, count: 1 }));
  return {
    words: () => wordsOfStep(hint.step),
    marks: { cells: hint.cells, goal: hint.step.goal },
    ...(isStuck(session, tiles) && { line: () => lineOf(session, steps()) }),
  };
}

/** Gives the goal and not the move, and holds a move that breaks a finished row. */
export function outlookOfFifteen(session: Session): Outlook {
  const tiles = session.grid.flat();
  const rows = finishedParts(tiles);
  return {
    goal: goalOf(session, tiles),
    objection(move) {
      const after = afterMoves(tiles, Array(move.count).fill(move.direction));
      const pulled = tiles.slice(0, rows * session.header.size).filter((tile, cell) => after[cell] !== tile);
      if (pulled.length === 0) return null;
      return {
        words: () => ({
          headline: say('coached.wait'),
          detail: say('coached.breaksRow', { tile: pulled.at(-1) }),
        }),
        marks: { played: move.direction, tiles: pulled },
      };
    },
  };
}
