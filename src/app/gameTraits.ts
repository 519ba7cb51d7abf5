import type { ReadonlyGrid } from '../board/grid.ts';
import type { Move, Position } from '../engine/events.ts';
import { USUAL_SIZE } from '../engine/header.ts';
import { moveTowardsGap } from '../games/fifteen/tap.ts';
import { palette2048 } from '../look/palette2048.ts';
import { paletteFifteen } from '../look/paletteFifteen.ts';
import type { Palette } from '../look/tile.ts';

/** All that the app knows of a game beyond its rules. */
export interface GameTraits {
  readonly game: string;
  readonly title: string;
  readonly scoreLabel: string;
  /** A race is timed, has a result only once it is won, and is better the lower its score. */
  readonly isRace: boolean;
  readonly palette: Palette;
  /** The game in one sentence. */
  intro(size: number, target: number | undefined): string;
  /** For games in which a tile can be tapped. */
  tap?(grid: ReadonlyGrid, at: Position): Move | null;
}

/** A game and a size. Each has its own game in progress and its own bests. */
export interface Kind {
  readonly game: string;
  readonly size: number;
}

const PROFILE_2048: GameTraits = {
  game: '2048',
  title: '2048',
  scoreLabel: 'Score',
  isRace: false,
  palette: palette2048,
  intro: (_size, target) => `Swipe to join equal tiles and reach ${target}.`,
};

const PROFILE_FIFTEEN: GameTraits = {
  game: 'fifteen',
  title: 'Fifteen',
  scoreLabel: 'Moves',
  isRace: true,
  palette: paletteFifteen,
  intro: (size) => `Tap or swipe the tiles into order, 1 to ${size * size - 1}.`,
  tap: moveTowardsGap,
};

export const GAMES: readonly GameTraits[] = [PROFILE_2048, PROFILE_FIFTEEN];

/** What a new player is shown. */
export const FIRST_KIND: Kind = { game: PROFILE_2048.game, size: USUAL_SIZE };

/** The first game stands in for a name that is unknown, as a stored preference may be. */
export function traitsOf(game: unknown): GameTraits {
  return GAMES.find((profile) => profile.game === game) ?? PROFILE_2048;
}

export function isSameKind(one: Kind, other: Kind): boolean {
  return one.game === other.game && one.size === other.size;
}
