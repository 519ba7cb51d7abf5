import type { Grid } from '../../../board/grid.ts';
import { inputError, isInputError } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rulesFifteen } from '../../../games/fifteen/rules.ts';
import type { MoveLine } from '../../board/moveLines.ts';
import { attempt, placed, readAs } from '../../checks/fault.ts';
import { opposite, playFifteen, scrambleOf } from './fifteenMoves.ts';
import { parseSlidysim, type WrittenMove } from './slidysim.ts';

/** Plays written moves from a position or, without one, from the board that they solve. */
export function playSolution(lines: readonly MoveLine[], from?: Session): Session {
  if (from && lines.length === 0) return from;
  return readAs('solution', () => {
    const place = { line: lines[0]?.line };
    if (from && from.rules !== rulesFifteen) {
      const message = 'expected a Fifteen board with the moves, found a 2048 board';
      throw placed(place, inputError('unsupported-variant', message));
    }
    if (lines.filter(({ isWhole }) => isWhole).length > 1)
      throw inputError('several-games', 'expected one solution, found several');
    const moves: WrittenMove[] = [];
    for (const { letters, line } of lines) parseSlidysim(letters, line, moves);
    if (moves.length === 0) throw placed(place, inputError('damaged', 'expected moves, found none'));
    const session = playEitherWay(from?.grid, moves, lines.map(({ letters }) => letters).join());
    const doubtful = lines.find(({ isInDoubt }) => isInDoubt);
    if (!doubtful || (from && session.hasWon)) return session;
    const message = 'expected moves on a line of their own, found some among words that may be a remark';
    throw placed({ line: doubtful.line }, inputError('two-readings', message));
  });
}

/** Letters name the tiles' way, but those without counts may name the gap's, which is the opposite. */
function playEitherWay(board: Grid | undefined, moves: WrittenMove[], letters: string): Session {
  const play = (way: WrittenMove[]): Session => playFifteen(board ?? scrambleOf(way), way);
  if (/\d/.test(letters)) return play(moves);
  const asTiles = attempt(() => play(moves));
  if (!isInputError(asTiles) && asTiles.hasWon) return asTiles;
  const asGap = attempt(() => play(moves.map(opposite)));
  if (!isInputError(asGap) && asGap.hasWon) return asGap;
  if (!isInputError(asTiles)) return asTiles;
  if (isInputError(asGap)) throw (asGap.facts.move ?? 0) > (asTiles.facts.move ?? 0) ? asGap : asTiles;
  // Programs write the gap's way in lower case. In capitals it may as well be a slip in the tiles' way.
  if (letters === letters.toLowerCase()) return asGap;
  const message = `${asTiles.message} as the tiles' way; as the gap's way the moves are legal, but do not solve it`;
  throw inputError('two-readings', message, asTiles.facts);
}
