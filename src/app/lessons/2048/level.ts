// Turns a level that is written for the top left to the player's home, and puts it into words.

import { DIRECTIONS, type Direction, OPPOSITE } from '../../../board/direction.ts';
import { type ReadonlyGrid, toGrid, toRows } from '../../../board/grid.ts';
import { ranksOf } from '../../../coach/2048/board/rankBoard.ts';
import { slidTiles } from '../../../coach/2048/board/slidTiles.ts';
import { cellsFrom, type Home } from '../../../coach/2048/corner/home.ts';
import { type Position, positionAt, type SpawnEvent } from '../../../engine/events.ts';
import type { Session } from '../../../engine/session.ts';
import { directionName } from '../../../text/firstWords.ts';
import type { MessageId } from '../../../text/messages.ts';
import { say } from '../../../text/words.ts';
import { homeText, moveName } from '../../coach/hintWords.ts';
import type { Guidance, Level } from '../lesson.ts';
import { endingAfter, newTile, SIZE, type Task, winningMoves } from './task.ts';

export interface LevelData extends Task {
  /** Rows from the top, with a slash between them. */
  readonly board: string;
  /** It may name the highest `tile`, the `half` of the goal, the fourth `direction` and the home `line`. */
  readonly tip: MessageId;
  /** The values of the tiles that the words point at. */
  readonly rings: readonly number[];
  /** The empty cell that they point at, counted from 0. */
  readonly gap?: number;
}

const HARMS = {
  side: ['slip.side', 'lesson2048.harmSide'],
  corner: ['slip.corner', 'lesson2048.harmCorner'],
  trap: ['slip.trap', 'lesson2048.harmTrap'],
  chain: ['slip.chain', 'lesson2048.harmChain'],
  stuck: ['lesson2048.stuck', 'lesson2048.harmStuck'],
} as const;

const GOALS = {
  make: { asked: 'lesson2048.make', met: 'lesson2048.made' },
  regain: { asked: 'lesson2048.regain', met: 'lesson2048.regained' },
  survive: { asked: 'lesson2048.survive', met: 'lesson2048.survived' },
  escape: { asked: 'lesson2048.escape', met: 'lesson2048.survived' },
} as const;

function kindOf({ goal, rules }: Task): keyof typeof GOALS {
  if (typeof goal === 'number') return 'make';
  return goal === 'survive' && rules.includes('trap') ? 'escape' : goal;
}

/** `moral` is said when the level is won. */
export function levelAt(home: Home, data: LevelData, moral: MessageId): Level {
  const cells = cellsFrom(home, SIZE);
  const turned = { up: home.side, down: OPPOSITE[home.side], left: home.end, right: OPPOSITE[home.end] };
  const written = data.board.split(/[ /]+/).map(Number);
  const grid = toRows(
    cells.map((_, cell) => written[cells.indexOf(cell)] as number),
    SIZE,
  );
  const goal = GOALS[kindOf(data)];
  const marks = { tiles: data.rings, goal: data.gap === undefined ? undefined : shownAt(data.gap) };
  const tip = (): string =>
    say(data.tip, {
      tile: Math.max(...written),
      half: Number(data.goal) / 2,
      direction: directionName(turned.down),
      line: home.side === 'up' || home.side === 'down' ? 'row' : 'column',
    });

  function turnedBack(shown: ReadonlyGrid): Uint8Array {
    const ranks = ranksOf(shown);
    return Uint8Array.from(cells, (cell) => ranks[cell] as number);
  }

  function shownAt(cell: number): Position {
    return positionAt(cells[cell] as number, SIZE);
  }

  function spawnOn(slid: ReadonlyGrid): SpawnEvent {
    const { cell, rank } = newTile(data, turnedBack(slid));
    return { type: 'spawn', at: shownAt(cell), value: 2 ** rank };
  }

  function ask({ cursor }: Session): Guidance {
    const moves = say('game.moveCount', { count: data.moves - cursor });
    const headline = say(goal.asked, { tile: data.goal, moves, direction: directionName(turned.down) });
    return { words: { label: homeText(home), headline, detail: tip() }, marks };
  }

  function judge(game: Session): ReturnType<Level['judge']> {
    if (game.cursor === 0) return null;
    const { direction, spawn } = game.line.at(game.cursor - 1);
    const played = DIRECTIONS.find((each) => turned[each] === direction) as Direction;
    const ending = endingAfter(data, turnedBack(game.copy(game.cursor - 1).grid), played, game.cursor);
    if (!ending) return null;
    if (ending === 'won')
      return { isRight: true, words: { headline: say(goal.met, { tile: data.goal }), detail: say(moral) } };
    const move = moveName(direction);
    if (ending === 'late') {
      const detail = data.goal === 'regain' ? 'lesson2048.lateRegain' : 'lesson2048.lateMake';
      return {
        isRight: false,
        words: { headline: say('lesson2048.late', { move }), detail: say(detail, { tile: data.goal }) },
        marks: { tiles: data.rings },
      };
    }
    const [headline, detail] = HARMS[ending];
    const moved = slidTiles(game.copy(game.cursor - 1).grid, direction).filter(({ hasMoved }) => hasMoved);
    const tile = Math.max(...moved.map(({ value, from }) => value / from.length));
    const values = { move, tile: spawn?.value, direction: directionName(turned.down) };
    return {
      isRight: false,
      words: { headline: say(headline, { ...values, tense: 'did', tile }), detail: say(detail, values) },
      marks: spawn && ending !== 'chain' ? { cells: [spawn.at] } : { tiles: data.rings },
    };
  }

  function answer(game: Session): Guidance | null {
    if (judge(game)) return null;
    const [move] = winningMoves(data, turnedBack(game.grid), game.cursor);
    if (!move) return null;
    const better = turned[move];
    return { words: { headline: moveName(better), detail: tip() }, marks: { ...marks, better } };
  }

  return { setup: { game: '2048', grid, refill: (board) => spawnOn(toGrid(board)) }, ask, judge, answer };
}
