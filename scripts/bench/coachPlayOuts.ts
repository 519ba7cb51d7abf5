import type { Bitboard } from '../../src/coach/2048/board/bitboard.ts';
import { FastGame } from '../train/fastGame.ts';
import type { Random } from '../train/random.ts';
import { RuleOfThumb } from '../train/ruleOfThumb.ts';

const HORIZON = 100;

/** Likes room and tiles that can merge, and minds a line that both rises and falls. No judge learnt from it. */
function likingOf(line: Uint8Array): number {
  const tiles = line.filter((rank) => rank > 0);
  const merges = tiles.filter((rank, index) => rank === tiles[index + 1]).length;
  const steps = Array.from(line.subarray(1), (rank, index) => rank ** 2.5 - (line[index] as number) ** 2.5);
  const climb = (sign: number): number => steps.reduce((total, step) => total + Math.max(0, sign * step), 0);
  return 12 * merges - 20 * tiles.length - Math.min(climb(1), climb(-1));
}

/** Plays 4×4 by a rule of thumb, two moves ahead when the board is tight. */
export class SteadyPlayer {
  private readonly game: FastGame;
  private readonly rule = new RuleOfThumb(likingOf);

  constructor(random: Random) {
    this.game = new FastGame(random);
  }

  /** In how many of its games it lasts another 100 moves, from a board that has slid. */
  countSurvivals(board: Bitboard, games: number): number {
    let survivals = 0;
    for (let played = 0; played < games; played++) if (this.play(board, HORIZON) === HORIZON) survivals++;
    return survivals;
  }

  /** How many moves it makes, up to the limit. */
  play(board: Bitboard, limit: number): number {
    const { game, rule } = this;
    game.board = board;
    for (let moves = 0; moves < limit; moves++) {
      const end = game.deal();
      if (end === 0) return moves;
      game.slide(rule.choose(game, end, true));
    }
    return limit;
  }
}
