import { toBoard } from '../../board/grid.ts';
import type { Dealer } from '../../engine/dealer.ts';
import { type GameEvent, isSpawn, type Move, type SpawnEvent } from '../../engine/events.ts';
import { inputError, mismatch } from '../../engine/inputError.ts';
import { quote } from '../../engine/quote.ts';
import type { RecordTurn } from '../../engine/record.ts';
import type { Session } from '../../engine/session.ts';

/** Plays a turn that came from outside, having checked all that it claims against the rules. */
export function playTurn(session: Session, { command, count = 1, events = [], ms }: RecordTurn): void {
  const spawns = events.filter(isSpawn);
  const slides = events.filter((event) => !isSpawn(event));
  if (command === 'start') {
    if (session.status !== 'idle')
      throw mismatch('illegal-move', 'a move, since the game has begun', command);
    if (slides[0])
      throw inputError('illegal-move', `expected spawns alone in "start", found ${describe(slides[0])}`);
    checkDraws(session, session.start(ms, dealerOf(session, spawns))?.events ?? [], spawns);
    return;
  }
  if (!session.opening && session.length === 0) beginFromBoard(session, command);
  const move = { direction: command, count };
  if (slides.length > 0) checkSlides(session, move, slides);
  const turn = session.play(move, ms, dealerOf(session, spawns));
  if (!turn) throw blocked(session, move);
  const expected = session.rules.refill ? 1 : 0;
  if (spawns.length !== expected) {
    throw inputError(
      'wrong-spawn',
      `expected ${expected ? 'one' : 'no'} spawn, found ${spawns.length || 'none'}`,
    );
  }
  checkDraws(session, turn.events, spawns);
}

export function blocked(session: Session, { direction, count }: Move): RangeError {
  const move = count > 1 ? `${quote(direction)} with a count of ${count}` : quote(direction);
  const reason = session.canMove ? '' : ' because the game is over';
  return inputError(
    'illegal-move',
    `expected a move that changes the board, found ${move}, which is blocked${reason}`,
  );
}

function beginFromBoard(session: Session, command: string): void {
  if (!session.header.board) throw mismatch('damaged', '"start", since the header has no board', command);
  session.resume();
}

/** A seeded game draws for itself; any other takes the spawns as written. */
function dealerOf(session: Session, spawns: readonly SpawnEvent[]): Dealer | undefined {
  if (session.header.seed !== undefined) return undefined;
  return { opening: () => spawns, refill: () => (session.rules.refill && spawns[0]) ?? null };
}

function checkDraws(session: Session, played: readonly GameEvent[], spawns: readonly SpawnEvent[]): void {
  if (session.header.seed !== undefined) checkSame(played.filter(isSpawn), spawns, 'the seed');
}

function checkSlides(session: Session, move: Move, slides: readonly GameEvent[]): void {
  const own = session.rules.slide(toBoard(session.grid), move);
  if (own.length === 0) throw blocked(session, move);
  checkSame(own, slides, 'the rules');
}

/** Compares events in any order, and names the first difference. */
function checkSame(
  expected: readonly GameEvent[],
  found: readonly GameEvent[],
  source: 'the seed' | 'the rules',
): void {
  const missing = expected.map(describe);
  let stray: string | undefined;
  for (const description of found.map(describe)) {
    const index = missing.indexOf(description);
    if (index >= 0) missing.splice(index, 1);
    else stray ??= description;
  }
  if (missing[0] || stray) {
    const code = source === 'the seed' ? 'wrong-spawn' : 'illegal-move';
    throw inputError(
      code,
      `expected ${missing[0] ?? 'no more events'} by ${source}, found ${stray ?? 'none'}`,
    );
  }
}

function describe(event: GameEvent): string {
  if (event.type === 'spawn') return `a spawn of ${event.value} at [${event.at}]`;
  if (event.type === 'move') return `a move of ${event.value} from [${event.from}] to [${event.to}]`;
  const [first, second] = event.from.map(String).sort();
  return `a merge of [${first}] and [${second}] into ${event.value} at [${event.to}]`;
}
