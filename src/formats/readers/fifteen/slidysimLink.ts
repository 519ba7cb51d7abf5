// The link holds a JSON list. A short one is the solution, the speed, the scramble and the times. In a long one,
// the first item has `width` and `height`, and the second packs `solution;…;[times]` in the same way.
import { inputError, mismatch } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { readBoard } from '../../board/boardText.ts';
import { hasBoard } from '../../board/lines.ts';
import { sideOf } from '../../board/position.ts';
import { LONGEST_JSON, parseJson } from '../../checks/json.ts';
import { checkLength } from '../../checks/limits.ts';
import { fieldsOf, listOf } from '../../log/fields.ts';
import type { Reader } from '../../reader.ts';
import { playFifteen, scrambleOf } from './fifteenMoves.ts';
import { parseSlidysim } from './slidysim.ts';

const LINK = /slidysim\.github\.io\/(?:replay|lb)(?:\.html)?\/?\?r=([\w%+/=]*)/gi;
/** A replay of a leaderboard's entry has at least this many items. */
const LONG_FORM = 10;

/** A link to a replay of slidysim, which holds the solve itself. Nothing is fetched. */
export const slidysimLink: Reader = {
  format: 'slidysim',
  title: 'slidysim link',
  // Above a board, a link is its title.
  claims: (text) => text.search(LINK) >= 0 && !hasBoard(text),
  async read(text) {
    const [packed, other] = new Set(Array.from(text.matchAll(LINK), (link) => link[1]));
    if (other !== undefined) throw inputError('several-games', 'expected one game, found several links');
    const items = listOf(parseJson(await inflate(packed)), 'replay');
    if (items.length < LONG_FORM) return play(items[0], items[3], items[2]);
    const entry = fieldsOf(items[0], 'a width and a height');
    const size = sideOf(entry('width'), entry('height'));
    const [solution, , , , , times] = (await inflate(items[1])).split(';', 6);
    return play(solution, times && parseJson(`[${times}]`), undefined, size);
  },
};

function play(solution: unknown, times: unknown, scramble: unknown, size?: number): Session {
  if (typeof solution !== 'string') throw mismatch('damaged', 'a solution', solution);
  if (solution.includes(',')) throw inputError('several-games', 'expected one solve, found several');
  const moves = parseSlidysim(solution);
  const board = scramble && typeof scramble === 'string' ? readBoard(scramble).grid : scrambleOf(moves, size);
  const list = [times].flat(3);
  const tiles = moves.reduce((sum, { count }) => sum + count, 0);
  // A replay without times has −1 in their place.
  const isTimed = list.length === tiles && list.every((ms) => Number.isFinite(ms) && (ms as number) >= 0);
  return playFifteen(board, moves, isTimed ? (list as number[]) : []);
}

/** The text in zlib data that is written in base64, up to the limit of any JSON. */
async function inflate(base64: unknown): Promise<string> {
  let length = 0;
  try {
    const bytes = Uint8Array.from(atob(decodeURIComponent(base64 as string)), (sign) => sign.charCodeAt(0));
    const capped = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        length += chunk.length;
        checkLength(length, LONGEST_JSON);
        output.enqueue(chunk);
      },
    });
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(inflated.pipeThrough(capped)).text();
  } catch {
    // Browsers put an error of their own in place of the stream's.
    checkLength(length, LONGEST_JSON);
    throw inputError(
      'damaged',
      'expected a packed replay, found it damaged or cut short; copy the whole link',
    );
  }
}
