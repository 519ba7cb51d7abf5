import { DIRECTIONS, type Direction } from '../board/direction.ts';
import { inputError, mismatch } from '../engine/inputError.ts';
import type { Session } from '../engine/session.ts';
import { rulesFifteen } from '../games/fifteen/rules.ts';
import { readBoard } from './boardText.ts';
import { at } from './fault.ts';
import { playTurn } from './playTurn.ts';
import { checkTurnCount } from './turnLimit.ts';

const BOARD_LINE = /^[^\p{L}\n]*$/u;
const MOVES_LINE = /^[ \t"]*[udlr](?:[udlr\d\s,;"]|$)/i;
const MOVE = /([udlr])(\d*)|[^\s,;"]/gi;
/** A board and its title end within this many lines. */
const MOST_BOARD_LINES = 200;

/** The game in a Fifteen board followed by moves such as `R2D3`, or `null` if no moves follow. */
export function readSlidysim(text: string): Session | null {
  const head = text.split('\n', MOST_BOARD_LINES);
  const firstRow = head.findIndex((line) => BOARD_LINE.test(line) && /\d[\s,;]+\d/.test(line));
  const firstMoves = head.findIndex((line, index) => index > firstRow && MOVES_LINE.test(line));
  if (firstRow < 0 || firstMoves < 0) return null;
  const board = head.slice(0, firstMoves).join('\n');
  const session = readBoard(board);
  if (session.rules !== rulesFifteen) {
    throw inputError(
      'unsupported-variant',
      `line ${firstMoves + 1}: expected a Fifteen board above the moves, found a 2048 board`,
      { line: firstMoves + 1 },
    );
  }
  playMoves(session, text.slice(board.length + 1), firstMoves + 1);
  return session;
}

/** Single steps in slidysim's letters, with each run as a letter and its length. */
export function formatSlidysim(moves: readonly Direction[]): string {
  const letters = moves.map((direction) => direction.charAt(0).toUpperCase()).join('');
  return letters.replace(/(.)\1+/g, (run, letter: string) => letter + run.length);
}

function playMoves(session: Session, moves: string, firstLine: number): void {
  let turns = 0;
  for (const _ of moves.matchAll(MOVE)) checkTurnCount(++turns);
  let line = firstLine;
  let lineEnd = moves.indexOf('\n');
  for (const { 0: token, 1: letter, 2: digits, index } of moves.matchAll(MOVE)) {
    for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = moves.indexOf('\n', lineEnd + 1);
    at({ line, move: session.length + 1 }, () => {
      const command = DIRECTIONS.find((direction) => direction[0] === letter?.toLowerCase());
      const count = Number(digits || 1);
      if (!command || count < 1) throw mismatch('illegal-move', 'U, D, L or R, with any count from 1', token);
      playTurn(session, { command, count });
    });
  }
}
