import { describe, expect, it } from 'vitest';
import { LESSONS_2048 } from '../../../src/app/lessons/2048/lessons.ts';
import { sessionOfSetup } from '../../../src/app/sandbox.ts';
import { OPPOSITE } from '../../../src/board/direction.ts';
import { cellsFrom, HOMES } from '../../../src/coach/2048/corner/home.ts';
import { legalSlides, meritOf } from '../../../src/coach/2048/habits/habits.ts';
import { HABITS } from '../../../src/coach/2048/habits/report.ts';
import { chancesOf } from './endgameChances.ts';

const MOST_MOVES = 10;
const textOf = ({ words }) => `${words.headline}. ${words.detail}`;
const tileAt = (game, [row, column]) => game.grid[row - 1][column - 1];
const countOf = (game, value) => game.grid.flat().filter((tile) => tile === value).length;

const stepsFrom = (before) =>
  before.legalMoves.map((direction) => {
    const game = before.copy();
    game.play({ direction, count: 1 });
    return { game, before, direction };
  });

/** Every line of play on the real engine, as a tree. */
function explore(level, step = { game: sessionOfSetup(level.setup) }) {
  if (step.game.cursor > MOST_MOVES) throw new Error('a line of play does not end');
  const verdict = level.judge(step.game);
  const next = verdict ? [] : stepsFrom(step.game).map((each) => explore(level, each));
  return { ...step, verdict, next, canWin: verdict?.isRight ?? next.some(({ canWin }) => canWin) };
}

const nodesOf = (node) => [node, ...node.next.flatMap(nodesOf)];
const keeps = (habit, { before, direction }, home) =>
  meritOf(
    habit,
    legalSlides(before.grid).find((slide) => slide.direction === direction),
    home,
  ) === 1;

it('has a lesson of three or four levels for each habit, in order, and then two for after a win', () => {
  expect(LESSONS_2048.map(({ id }) => id)).toEqual([...HABITS, 'to4096', 'to8192']);
  expect(LESSONS_2048.filter(({ opensAt }) => opensAt)).toEqual(LESSONS_2048.slice(-2));
  for (const lesson of LESSONS_2048) expect([3, 4]).toContain(lesson.levels(HOMES[0]).length);
});

const LEVELS = LESSONS_2048.flatMap((lesson) =>
  lesson.levels(HOMES[0]).map((_, index) => [lesson.id, index + 1, lesson]),
);

describe.each(LEVELS)('%s, level %i, in every home', (habit, number, lesson) => {
  const tries = HOMES.map((home) => {
    const level = lesson.levels(home)[number - 1];
    const root = explore(level);
    const fromHome = (game) => cellsFrom(home, 4).map((cell) => game.grid.flat()[cell]);
    return { home, level, root, nodes: nodesOf(root), fromHome, goal: level.ask(root.game).words.headline };
  });

  it('is the same level, turned', () => {
    const boards = tries.map(({ nodes, fromHome }) => nodes.map(({ game }) => fromHome(game).join()).sort());
    for (const each of boards) expect(each).toEqual(boards[0]);
  });

  it('can be won and failed, and no line is left without a verdict', () => {
    for (const { nodes } of tries) {
      const ends = nodes.filter(({ next }) => next.length === 0);
      expect(new Set(ends.map(({ verdict }) => verdict?.isRight))).toEqual(new Set([true, false]));
    }
  });

  it('has an answer that wins, wherever a win is left', () => {
    for (const { level, nodes } of tries) {
      for (const { game, next } of nodes) {
        const winning = next.filter(({ canWin }) => canWin).map(({ direction }) => direction);
        if (winning.length > 0) expect(winning).toContain(level.answer(game).marks.better);
        else expect(level.answer(game)).toBeNull();
      }
    }
  });

  it('asks in few words that are true of the board', () => {
    for (const { home, level, root, nodes, fromHome } of tries) {
      for (const tile of level.ask(root.game).marks.tiles) expect(root.game.grid.flat()).toContain(tile);
      for (const { game } of nodes.filter(({ verdict, canWin }) => !verdict && canWin)) {
        const asked = level.ask(game);
        const { detail } = asked.words;
        expect(textOf(asked).length).toBeLessThanOrEqual(90);
        expect(detail).toMatch(/^[^.]+\.$/);
        for (const [, tile, plural] of detail.matchAll(/(\d+)(s?)/g)) {
          expect(countOf(game, Number(tile))).toBeGreaterThanOrEqual(plural ? 2 : 1);
          expect(asked.marks.tiles).toContain(Number(tile));
        }
        for (const [word] of textOf(asked).matchAll(/(?<=swipe )(up|down|left|right)/g))
          expect(word).toBe(OPPOSITE[home.side]);
        for (const [word] of detail.matchAll(/\b(row|column)/g))
          expect(word).toBe(['up', 'down'].includes(home.side) ? 'row' : 'column');
        if (detail.includes('in its corner')) expect(detail).toContain(`your ${fromHome(game)[0]} `);
      }
    }
  });

  if (lesson.opensAt)
    it('is won by the move with the best exact chance, and failed by those with plainly less', () => {
      const { root, nodes } = tries.find(({ home }) => home.side === 'up' && home.end === 'left');
      expect(`to${2 * root.game.grid[0][0]}`).toBe(habit);
      expect(root.next.filter(({ direction }) => direction !== 'down').length).toBeGreaterThan(1);
      // The table's work ends once the chain's smallest tile has its twin.
      const choices = nodes.filter(
        ({ game: { grid }, verdict }) => !verdict && grid[2][0] < (grid[1][0] || 32),
      );
      expect(choices).toContain(root);
      for (const { game, next } of choices) {
        const chances = chancesOf(game.grid);
        const best = Math.max(...Object.values(chances));
        expect(best).toBeGreaterThan(0.9);
        for (const { direction, canWin } of next) {
          if (canWin) expect(chances[direction]).toBe(best);
          else expect(chances[direction]).toBeLessThan(best - 0.15);
        }
      }
    });

  if (!lesson.opensAt)
    it('is won just when the goal is met, with the habit kept, in the moves that it says', () => {
      for (const { home, root, nodes, fromHome, goal } of tries) {
        const tile = Number(goal.match(/^Make (\d+)/)?.[1]);
        const moves = goal.startsWith('Avoid') ? 1 : Number(goal.match(/(\d+) moves?$/)[1]);
        const isMet = ({ game, before }) => {
          if (tile) return countOf(game, tile) > countOf(before, tile);
          if (goal.startsWith('Win the corner')) return fromHome(game)[0] === Math.max(...fromHome(game));
          return game.cursor === moves && game.canMove;
        };
        const isRegain = goal.startsWith('Win the corner');
        const rules = ['side', ...(habit === 'side' || isRegain ? [] : ['corner'])];
        if (habit === 'trap' || habit === 'chain') rules.push(habit);
        const isKept = (node) => rules.every((rule) => keeps(rule, node, home));
        const canMeet = (node) =>
          isKept(node) && (isMet(node) || (node.game.cursor < moves && stepsFrom(node.game).some(canMeet)));
        for (const node of nodes.slice(1)) {
          if (node.verdict?.isRight) expect([isMet(node), node.game.cursor]).toEqual([true, moves]);
          if (habit !== 'crowd') expect(node.canWin).toBe(canMeet(node));
        }
        if (habit === 'crowd')
          for (const node of root.next) expect(keeps(habit, node, home)).toBe(node.canWin);
      }
    });

  it('shows the harm that it names, and never blames a move that had no alternative', () => {
    for (const { home, nodes, fromHome } of tries) {
      for (const node of nodes.filter(({ verdict }) => verdict?.isRight === false)) {
        const { game, before, verdict, direction } = node;
        const text = textOf(verdict);
        if (text.includes('lost time')) continue;
        expect(before.legalMoves.length).toBeGreaterThan(1);
        if (text.includes('broke your chain')) {
          expect(keeps('chain', node, home)).toBe(false);
          continue;
        }
        const { at } = game.line.at(game.cursor - 1).spawn;
        const cell = cellsFrom(home, 4).indexOf((at[0] - 1) * 4 + at[1] - 1);
        expect(verdict.marks.cells).toEqual([at]);
        expect(text).toContain(`new ${tileAt(game, at)}`);
        if (text.includes('slipped in behind')) {
          expect(direction).toBe(OPPOSITE[home.side]);
          expect(cell).toBeLessThan(4);
          expect(fromHome(game)[cell + 12]).toBeGreaterThan(0);
        } else if (text.includes('out of its corner')) expect(cell).toBe(0);
        else if (text.includes('trap')) {
          expect(game.legalMoves).toEqual([OPPOSITE[home.side]]);
          expect(text).toContain(`only swipe ${OPPOSITE[home.side]}`);
        } else expect([verdict.words.headline, game.canMove]).toEqual(['That ended the game', false]);
      }
    }
  });

  if (habit === 'trap' && number < 4)
    it('names the forced swipe, and is won just by the moves that follow its tip', () => {
      for (const { home, level, root, fromHome } of tries) {
        const asked = level.ask(root.game);
        expect(textOf(asked)).toContain(`swipe ${OPPOSITE[home.side]}`);
        const wantsMerge = asked.words.detail.includes('merge ready');
        const usual = root.next.filter((node) => keeps('side', node, home) && keeps('corner', node, home));
        for (const { game, canWin } of usual) {
          const { at } = game.line.at(0).spawn;
          const slid = fromHome(game).with(cellsFrom(home, 4).indexOf((at[0] - 1) * 4 + at[1] - 1), 0);
          const hasMerge = slid.some(
            (tile, cell) => tile && (tile === slid[cell + 4] || (cell % 4 < 3 && tile === slid[cell + 1])),
          );
          expect(wantsMerge ? hasMerge : slid.slice(8, 12).some(Boolean)).toBe(canWin);
          if (!wantsMerge && !canWin) expect(asked.marks.goal).toEqual(at);
        }
      }
    });

  if (habit === 'trap')
    it('really could trap the player at the first move', () => {
      for (const { home, root } of tries)
        expect(root.next.map(({ game }) => game.legalMoves)).toContainEqual([OPPOSITE[home.side]]);
    });
});
