import type { ReadonlyGrid } from '../board/grid.ts';
import { range } from '../board/range.ts';
import type { Move, Position } from '../engine/events.ts';
import { moveTowardsGap } from '../games/fifteen/tap.ts';
import { palette2048 } from '../look/palette2048.ts';
import { paletteFifteen } from '../look/paletteFifteen.ts';
import type { Palette } from '../look/tile.ts';
import type { Mark } from '../storage/fact.ts';
import type { FirstMessageId, MessageId } from '../text/messages.ts';

/** The messages that differ from game to game. */
type GameWords = Record<'title' | 'intro' | 'score' | 'scoreCount' | 'spokenScore', FirstMessageId> &
  Record<'shortcut' | 'rules' | 'won' | 'bestScore' | 'par', MessageId>;

/** All that the app knows of a game beyond its rules. Nothing else in the app asks which game it is. */
export interface GameTraits {
  readonly game: string;
  readonly words: Readonly<GameWords>;
  readonly palette: Palette;
  /** Whether a clock is shown, and thinking time counts. */
  readonly isTimed: boolean;
  /** The setting that says how its hints play. */
  readonly methodSetting: 'method' | 'method2048';
  /** What the idle board shows of the game, row by row. */
  goal(size: number, target: number | undefined): number[];
  /** The figures by which a position is known. */
  markOf(position: { readonly score: number; readonly grid: ReadonlyGrid; readonly ms?: number }): Mark;
  /** The best score, and time or tile, of two results. */
  better(one: Mark, other: Mark): Mark;
  /** For games in which a tile can be tapped. */
  tap?(grid: ReadonlyGrid, at: Position): Move | null;
}

/** A game and a size. Each has its own game in progress and its own bests. */
export interface Kind {
  readonly game: string;
  readonly size: number;
}

export const GAMES: readonly GameTraits[] = [
  {
    game: '2048',
    words: {
      title: 'game.2048',
      intro: 'play.intro2048',
      score: 'game.score',
      scoreCount: 'game.pointCount',
      spokenScore: 'board.score',
      shortcut: 'page.play2048',
      rules: 'help.rules2048',
      won: 'history.won',
      bestScore: 'statistics.bestScore',
      par: 'daily.aboutPar2048',
    },
    palette: palette2048,
    isTimed: false,
    methodSetting: 'method2048',
    // A chain that winds down from the first home's corner to a pair of 2s, and would merge all the way back.
    goal: (size, target = 0) =>
      range(0, size * size - 1).map((cell) => {
        const [row, column] = [Math.floor(cell / size), cell % size];
        const tile = target / 2 ** (row * size + (row % 2 ? size - 1 - column : column));
        return tile < 1 ? 0 : Math.max(2, tile);
      }),
    markOf: ({ score, grid }) => ({ score, tile: Math.max(...grid.flat()) }),
    better: (one, other) => ({
      score: Math.max(one.score, other.score),
      tile: Math.max(one.tile ?? 0, other.tile ?? 0),
    }),
  },
  {
    game: 'fifteen',
    words: {
      title: 'game.fifteen',
      intro: 'play.introFifteen',
      score: 'game.moves',
      scoreCount: 'game.moveCount',
      spokenScore: 'board.moves',
      shortcut: 'page.playFifteen',
      rules: 'help.rulesFifteen',
      won: 'history.solved',
      bestScore: 'statistics.fewestMoves',
      par: 'daily.aboutParFifteen',
    },
    palette: paletteFifteen,
    isTimed: true,
    methodSetting: 'method',
    goal: (size) => [...range(1, size * size - 1), 0],
    markOf: ({ score, ms }) => ({ score, ms }),
    // The fewest moves and the shortest time may come from different solves.
    better(one, other) {
      const ms = Math.min(one.ms ?? Infinity, other.ms ?? Infinity);
      return { score: Math.min(one.score, other.score), ...(ms < Infinity && { ms }) };
    },
    tap: moveTowardsGap,
  },
];

/** What a new player is shown. */
export const FIRST_KIND: Kind = { game: '2048', size: 4 };

export function traitsOf({ game }: Pick<Kind, 'game'>): GameTraits {
  const traits = GAMES.find((row) => row.game === game);
  if (!traits) throw new Error(`expected a game with traits, found ${game}`);
  return traits;
}

export function isSameKind(one: Kind, other: Kind): boolean {
  return one.game === other.game && one.size === other.size;
}
