import type { Grid } from '../../../board/grid.ts';
import { type InputError, inputError, isInputError } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rulesFifteen } from '../../../games/fifteen/rules.ts';
import { readBoard } from '../../board/boardText.ts';
import { hasBoard, headOf, isBoardLine, linesOf, MARKUP } from '../../board/lines.ts';
import { placed } from '../../checks/fault.ts';
import type { Reader } from '../../reader.ts';
import { opposite, playFifteen, scrambleOf } from './fifteenMoves.ts';
import { parseSlidysim, type WrittenMove } from './slidysim.ts';

const LABEL = /^[\s*>]*(?:optimal )?solution\b[^:]*:/i;
const WORD = /\b(?:(u)p|(d)own|(l)eft|(r)ight)\b/gi;
const JSON_GRID = /\[\s*\[\s*\w+\s*,/;
const LETTERS = /^[\s"]*[udlr](?:[udlr\d\s,;"]|$)/i;
/** Marks of a game in another form, beside which moves are a mere title. */
const OTHER_KIND = /\?r=|SAVEFILE:|\d ?[x×] ?\d+(: *\d+ *,|#\d)/i;

/** Fifteen's moves as letters or words: below a board, among the labelled lines of a chat, or alone. */
export const solution: Reader = {
  format: 'solution',
  claims: (text) => locate(text).start >= 0,
  read(text) {
    const { start, isAlone } = locate(text);
    const lines = text.split('\n');
    const remark = lines.findIndex((line, index) => index > start && /\p{L}/u.test(line) && !isMoves(line));
    const written = lines.splice(start, remark < 0 ? Infinity : remark - start, '');
    const letters = lettersOf(written.join('\n').replace(LABEL, ''));
    const moves = parseSlidysim(letters, start + 1);
    const others = lines.slice(start).filter((line) => LABEL.test(line) || isMoves(line));
    if (others.length > 0) throw inputError('several-games', 'expected one solution, found several');
    if (moves.length === 0)
      throw placed({ line: start + 1 }, inputError('damaged', 'expected moves, found none'));
    const board = isAlone ? undefined : fifteenIn(lines.join('\n'), start + 1);
    return playEitherWay(board, moves, letters);
  },
};

/** The line on which the moves start, or −1. A label counts for more than a line that looks like moves. */
function locate(text: string): { start: number; isAlone: boolean } {
  const lines = headOf(text);
  const firstRow = lines.findIndex((line) => isBoardLine(line) && !OTHER_KIND.test(line));
  const isAlone = firstRow < 0;
  const firstFrom = (from: number, test: (line: string) => boolean): number =>
    lines.findIndex((line, index) => index >= from && test(line));
  if (isAlone && (hasBoard(text) || OTHER_KIND.test(text))) return { start: -1, isAlone };
  // A JSON grid ends with its bracket, and words after it are no part of the game.
  if (JSON_GRID.test(text))
    return { start: firstFrom(firstRow + 1, (line) => LETTERS.test(line) && isMoves(line)), isAlone };
  // What stands above a board is its title, except in a chat, where each part has a label.
  const labelled = firstFrom(linesOf(lines[firstRow] ?? '')[0]?.label ? 0 : firstRow + 1, (line) =>
    LABEL.test(line),
  );
  return { start: labelled >= 0 ? labelled : firstFrom(firstRow + 1, isMoves), isAlone };
}

function lettersOf(text: string): string {
  return text.replace(MARKUP, '').replace(WORD, '$1$2$3$4');
}

/** A slip of the finger does not make moves a remark, which would be passed over in silence. */
function isMoves(line: string): boolean {
  const signs = lettersOf(line).replace(/[\s,;"]/g, '');
  const strays = signs.replace(/[udlr\d]/gi, '').length;
  if (!/^[a-z][^:]*$/i.test(signs) || !/[udlr]/i.test(signs) || strays * 4 > signs.length) return false;
  // A row may begin with "null".
  return LETTERS.test(line) || !linesOf(line.slice(0, 500)).some(({ isRow }) => isRow);
}

function fifteenIn(text: string, line: number): Grid {
  const { rules, grid } = readBoard(text);
  if (rules === rulesFifteen) return grid;
  const message = 'expected a Fifteen board above the moves, found a 2048 board';
  throw placed({ line }, inputError('unsupported-variant', message));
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

function attempt(play: () => Session): Session | InputError {
  try {
    return play();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}
