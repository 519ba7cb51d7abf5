import { toRows } from '../../../board/grid.ts';
import { currentGroup, finishedGroups, hintByRows } from '../../../coach/fifteen/byRows.ts';
import { isHome, type Tiles } from '../../../coach/fifteen/tiles.ts';
import { positionAt } from '../../../engine/events.ts';
import { say } from '../../../text/words.ts';
import { marksOfHint } from '../../activity.ts';
import { type Words, wordsOfHint, wordsOfStep } from '../../coach/hintWords.ts';
import type { Level } from '../lesson.ts';

const WIDTH = 4;

const PRAISE = {
  tile: ['trick.tileDone', 'trick.tileNext'],
  row: ['trick.rowDone', 'trick.rowNext'],
  column: ['trick.columnDone', 'trick.columnNext'],
  board: ['trick.boardDone', 'trick.boardNext'],
} as const;

/** What a level finishes: the next one of its kind on the board. */
type Task = keyof typeof PRAISE;

/** A level that the hints by rows guide. `board` has its rows parted by slashes, and 0 for the gap. */
export function levelOf(task: Task, board: string): Level {
  const start: Tiles = board.split(/[ /]/).map(Number);
  const given = finishedGroups(start);
  const { tiles = [], free = [] } = currentGroup(start) ?? {};
  const finishedTiles = start.filter((_, cell) => !free.includes(cell));
  const praise = (): Words => {
    const [headline, detail] = PRAISE[task];
    return { headline: say(headline, { tile: tiles[0] }), detail: say(detail) };
  };
  return {
    setup: { game: 'fifteen', grid: toRows(start, WIDTH) },
    keepsGoodMoves: true,

    ask({ grid }) {
      const hint = hintByRows(grid.flat());
      if (!hint) return { words: praise() };
      return { words: wordsOfStep(hint.step), marks: { cells: hint.cells, goal: hint.step.goal } };
    },

    answer({ grid }) {
      const hint = hintByRows(grid.flat());
      return hint && { words: wordsOfHint(hint), marks: marksOfHint(hint) };
    },

    judge({ grid }) {
      const position = grid.flat();
      const tile = finishedTiles.find((finished) => !isHome(position, finished));
      if (tile) {
        const cell = position.indexOf(tile);
        return {
          isRight: false,
          words: { headline: say('trick.wrecked', { tile }), detail: say('trick.wreckedWhy') },
          marks: { cells: [positionAt(cell, WIDTH)], goal: positionAt(tile - 1, WIDTH) },
        };
      }
      const isDone = task === 'board' ? !currentGroup(position) : finishedGroups(position) > given;
      return isDone ? { isRight: true, words: praise() } : null;
    },
  };
}
