import { inputError } from '../../engine/inputError.ts';
import { quote } from '../../engine/quote.ts';
import { checkTurnCount } from '../checks/limits.ts';
import { LONGEST_TEXT } from '../reader.ts';
import { LABEL } from './lines.ts';

export interface MoveLine {
  readonly line: number;
  readonly letters: string;
  /** Whether it has a label and several moves, and so continues no other line. */
  readonly isWhole: boolean;
  /** Whether other words stand around the moves, which may then be a mere remark. */
  readonly isInDoubt: boolean;
  /** Whether they are neither in doubt nor mistyped. */
  readonly isClear: boolean;
  /** Whether it is plainly a list of moves, and no question, prompt or name. */
  readonly isList: boolean;
}

export const NAMES_MOVES = /\b(solution|moves|path|route|actions)\b[^:=]{0,99}[:=]$/i;
/** Advice, and a legend of the keys. */
const NO_PLAY =
  /(good|possible|legal|valid|available) moves|(best|next) move\b|\bhint|up\W+down\W+left\W+right|\([udlr](\/[udlr]){3}\): *$/i;
const WORD = /\b(?:(u)p|(d)own|(l)eft|(r)ight)\b/gi;
const ARROWS = '↑↓←→⬆⬇⬅➡';
/** Where words were run together, as in "RightDown", "move_up" or "R/D". */
const SEAM = /(?<=[a-z])(?=[A-Z])|_|(?<=\p{L})\/(?=\p{L})/gu;
/** What parts moves: a list's numbers, a joining word, and any sign but an apostrophe or a slash. */
const BETWEEN = /\b\d+[.):](?!\d)|\b(then|and|move)\b|\B'|'\B|[^\p{L}\d'’/]/giu;
const THREE_MOVES = /(?<!\S)([udlr]\d* *){3}[udlr\d]*(?!\S)/i;
/** From the first word that is all moves to the last. Sixteen hex digits are a board. */
const RUN = String.raw`(?<!\S)(?!(?:url|dull|[d\d]{16})(?!\S))[udlr][udlr\d]*(?!\S)`;
const SPAN = new RegExp(`${RUN}(?:.*${RUN})?`, 'i');
const LONGEST_LINE = 20_000;
const LONGEST_REST = 500_000;
const MOST_LINES = 50_000;

/** The lines that may hold moves, and the text without those moves. Its lines keep their numbers. */
export function splitMoves(text: string): [moves: MoveLine[], rest: string] {
  checkSize(text, text.length, LONGEST_TEXT);
  const lines = text.split(/\r\n?|\n/);
  const moves: MoveLine[] = [];
  let length = 0;
  const rest = lines.map((line, index) => {
    const [found, left = line] = (line && movesIn(line, index, lines)) || [];
    if (found) checkTurnCount(moves.push(found));
    length += left.length;
    checkSize(text, left.length, LONGEST_LINE);
    checkSize(text, length, LONGEST_REST);
    if (left) checkSize(text, index + 1, MOST_LINES, 'lines');
    return left;
  });
  return [moves, rest.slice(0, rest.findLastIndex(Boolean) + 1).join('\n')];
}

function checkSize(text: string, length: number, limit: number, unit = 'characters'): void {
  if (length <= limit) return;
  const found = quote(text.slice(0, 100));
  const message = `expected a game or a board, found ${found}, beyond the limit of ${limit.toLocaleString('en')} ${unit}`;
  throw inputError('not-a-game', message, { found, limit });
}

function movesIn(text: string, index: number, lines: readonly string[]): [MoveLine, string] | undefined {
  const [label, body] = labelAndLetters(text);
  const isNamed = NAMES_MOVES.test(label);
  const isPlain = isNamed || !label;
  const span = SPAN.exec(body)?.[0] ?? '';
  // A slip of the finger, or a notation that is not ours, does not make moves a remark.
  const isMistyped = isNamed ? !span && !/^(\d|none)/i.test(body) : isPlain && isMostlyMoves(body);
  let letters = isMistyped ? body.replace(/^\d+ +| \d+$/g, '') : span;
  const others = body.replace(letters, '').trim();
  const count = letters.match(/[udlr]/gi)?.length ?? 0;
  const isAlone = others === '' || others === `${count}`;
  const isListed = (): boolean =>
    [lines[index - 1], lines[index + 1]].some((line = '') => SPAN.test(labelAndLetters(line)[1]));
  const isFound = isMistyped || (isMostlyMoves(span) && (isAlone || isNamed || count > 1 || isListed()));
  if (!(isFound || mayBeForeignMoves(label, body)) || NO_PLAY.test(label || (isAlone ? '' : text)))
    return undefined;
  if (!isFound) letters = body;
  // Too long to tidy within the heap, so it must be moves and nothing else.
  if (text.length > LONGEST_LINE) letters = text.slice(label.length).replace(WORD, '$1$2$3$4');
  const isInDoubt = !isAlone || !isPlain;
  const isClear = !isInDoubt && !!span && letters === span;
  const isLabelled = isNamed ? !!letters && (isAlone || count > 1) : /\d:$/.test(label) && isListed();
  // A question or a prompt names each of the four ways once at most.
  const isList = isFound && (isClear || isLabelled || count > 4);
  const isWhole = !!label && count > 1;
  return [{ line: index + 1, letters, isWhole, isInDoubt, isClear, isList }, label + others];
}

/** In any language, moves are a few words that recur. So is some prose, unless they are single letters or have a label. */
function mayBeForeignMoves(label: string, body: string): boolean {
  const words = body.toLowerCase().split(/ +/);
  const { size } = new Set(words);
  const shape = label ? /^\p{L}+$/u : /^\p{L}$/u;
  return size > 1 && size <= 4 && size < words.length && words.every((word) => shape.test(word));
}

/** What has moves in it is no label, as in "Moves: RDL, cost = 3". */
function labelAndLetters(text: string): [label: string, body: string] {
  const line = text.slice(0, LONGEST_LINE);
  const front = LABEL.exec(line)?.[0] ?? '';
  const label = THREE_MOVES.test(lettersOf(front)) ? '' : front;
  return [label, lettersOf(line.slice(label.length))];
}

function lettersOf(text: string): string {
  const letters = text.normalize('NFKC').replace(SEAM, ' ').replace(WORD, '$1$2$3$4');
  // Between letters, an arrow only parts them.
  const spelt = /\p{L}/u.test(letters)
    ? letters
    : letters.replace(/[↑↓←→⬆⬇⬅➡]/g, (sign) => 'UDLR'.charAt(ARROWS.indexOf(sign) % 4));
  return spelt.replace(BETWEEN, ' ').trim();
}

/** A row may begin with "null", and a board in hex with a "d". */
function isMostlyMoves(text: string): boolean {
  const signs = text.replace(/\b\d+\b|\s/g, '');
  const strays = signs.replace(/[udlr\d]/gi, '').length;
  return /[udlr]/i.test(signs) && strays * 4 <= signs.length && !/null|^(0x)?[\da-f]{16}$/i.test(signs);
}
