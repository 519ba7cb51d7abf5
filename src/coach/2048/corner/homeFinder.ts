// The one place that works out a player's home. The page loads this file, so it imports no search code.
import { DIRECTIONS, type Direction, OPPOSITE } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { SEGMENT_MOVES } from '../../../engine/line.ts';
import type { Session } from '../../../engine/session.ts';
import { ranksOf, slidesOf } from '../board/rankBoard.ts';
import { goesAgainst, HOMES, type Home, listedHome, snakeOf } from './home.ts';

/** The home of a player who has shown none. */
export const FIRST_HOME = HOMES[0] as Home;

/** A home is given up for one that the player has gone against this many times fewer. */
const MARGIN = 3;
/** No home falls further behind than this, so a player can still move house late in a game. */
const LONGEST_LEAD = 16;
/** A player who keeps a side still swipes away from it: once, and then this often. */
const MOST_FOURTH_SWIPES = 0.07;
/** What a move still weighs one move later, so that about the last hundred tell. */
const FADING = 0.99;
/** In standard deviations, how rare a swipe must be to show a side. The coach has to know before its first stop. */
const BEYOND_CHANCE = 2.2;
/** A side that is left this often was shown by chance after all. */
const NEAR_CHANCE = 0.18;
/** By then a game has shown the home that it was begun for. */
const OPENING_MOVES = 100;
/** Later moves change nothing, which bounds the work on a very long game. */
const TELLING_MOVES = 10_000;

export interface Bearings {
  readonly home: Home;
  /** Whether the moves so far keep to its side. */
  readonly keepsHome: boolean;
}

/**
 * Follows a game move by move. It goes by choices and not by positions, since one forced move can leave a
 * careful player's corner empty for long.
 */
export class HomeFinder implements Bearings {
  readonly #first: Home;
  #home: Home;
  readonly #faults = new Map(HOMES.map((home) => [home, 0]));
  /** The swipes that were not forced, faded, and all of them together. */
  readonly #swipes = { up: 0, down: 0, left: 0, right: 0, all: 0 };
  #moves = 0;

  constructor(first: Home) {
    this.#first = this.#home = listedHome(first) as Home;
  }

  get home(): Home {
    return this.#home;
  }

  get keepsHome(): boolean {
    return this.#swipes[OPPOSITE[this.#home.side]] <= 1 + MOST_FOURTH_SWIPES * this.#swipes.all;
  }

  /** Of a legal move. Gives the board after its slide. */
  note(before: Uint8Array, played: Direction): Uint8Array {
    const slides = slidesOf(before);
    const slid = slides.get(played) as Uint8Array;
    if (++this.#moves > TELLING_MOVES || slides.size === 1) return slid;
    for (const key of [...DIRECTIONS, 'all'] as const)
      this.#swipes[key] = FADING * this.#swipes[key] + Number(key === played || key === 'all');
    const faultsOf = (home: Home): number => this.#faults.get(home) ?? 0;
    const against = HOMES.filter((home) => goesAgainst(home, played, slides));
    const most = faultsOf(this.#home) + LONGEST_LEAD;
    for (const home of against) this.#faults.set(home, Math.min(faultsOf(home) + 1, most));
    if (this.#swipes[OPPOSITE[this.#home.side]] > NEAR_CHANCE * this.#swipes.all) this.#home = this.#first;
    // So a player who follows the hints stays where those lead.
    if (!against.includes(this.#home)) return slid;
    const [rival] = HOMES.filter((home) => this.#showsSideOf(home)).sort((a, b) => faultsOf(a) - faultsOf(b));
    if (rival && faultsOf(rival) + MARGIN <= faultsOf(this.#home)) this.#home = rival;
    return slid;
  }

  #showsSideOf({ side }: Home): boolean {
    const { all, [OPPOSITE[side]]: fourths } = this.#swipes;
    return all / 4 - fourths >= BEYOND_CHANCE * Math.sqrt((3 * all) / 16);
  }
}

/** The home whose snake has the large tiles nearest its start. */
export function fittingHome(grid: ReadonlyGrid): Home {
  const tiles = grid.flat();
  const fits = HOMES.map((home) =>
    snakeOf(home, grid.length).reduceRight((fit, cell) => fit / 2 + (tiles[cell] as number), 0),
  );
  return HOMES[fits.indexOf(Math.max(...fits))] as Home;
}

/** How far a game has been followed. */
interface Walk {
  readonly own: Home;
  readonly finder: HomeFinder;
  /** As the line has them packed, so that an undo shows. */
  readonly moves: number[];
  board: Uint8Array;
}

const walks = new WeakMap<Session, Walk>();

/**
 * At the cursor. A game starts from the player's own home or, on a board that is under way, from the one that
 * fits it. A question after every move walks only that move.
 */
export function bearingsOf(session: Session, own: Home = FIRST_HOME): Bearings {
  const { line, header } = session;
  const length = Math.min(session.cursor, TELLING_MOVES);
  const packed = (move: number): number =>
    line.segments[Math.floor(move / SEGMENT_MOVES)]?.moves[move % SEGMENT_MOVES] as number;
  let walk = walks.get(session);
  if (
    !walk ||
    walk.own !== listedHome(own) ||
    !walk.moves.length ||
    walk.moves.some((bits, move) => move >= length || bits !== packed(move))
  ) {
    const start = line.segments[0]?.grid ?? session.grid;
    const isFresh = start.flat().every((tile) => tile <= 4);
    walk = {
      own: listedHome(own) as Home,
      finder: new HomeFinder(isFresh ? own : fittingHome(start)),
      moves: [],
      board: Uint8Array.from(ranksOf(start)),
    };
    walks.set(session, walk);
  }
  for (let move = walk.moves.length; move < length; move++) {
    const { direction, spawn } = line.at(move);
    walk.board = walk.finder.note(walk.board, direction);
    if (spawn) walk.board[(spawn.at[0] - 1) * header.size + spawn.at[1] - 1] = Math.log2(spawn.value);
    walk.moves.push(packed(move));
  }
  return { home: walk.finder.home, keepsHome: walk.finder.keepsHome };
}

/** For a review. A log does not say which home its game was begun for, so that is read from its opening. */
export function finderFor(session: Session, own?: Home): HomeFinder {
  const isDealt = !session.header.board;
  return new HomeFinder(
    bearingsOf(session.copy(isDealt ? Math.min(session.cursor, OPENING_MOVES) : 0), own).home,
  );
}
