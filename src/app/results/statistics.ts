import type { Peaks, Summary } from '../../storage/savedGame.ts';
import { type Kind, traitsOf } from '../gameTraits.ts';
import { bestsOf, countedGames } from './bests.ts';
import { highestTile, historyOf } from './history.ts';

const RECENT_GAMES = 20;
const TILES_LISTED = 5;

export interface Statistics {
  readonly bests: Peaks;
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  /** How many games ended with each highest tile, the highest first. A race has none. */
  readonly tiles: readonly { readonly value: number; readonly games: number }[];
  /** The oldest first. A race has a result only once it is won. */
  readonly recent: readonly Summary[];
}

export function statisticsOf(summaries: Iterable<Summary>, kind: Kind): Statistics {
  const games = historyOf(countedGames(summaries, kind));
  const wins = games.filter(({ status }) => status === 'win');
  const { isTimed } = traitsOf(kind);
  const highest = isTimed ? [] : games.map(highestTile);
  return {
    bests: bestsOf(games),
    played: games.length,
    won: wins.length,
    assisted: games.filter(({ header }) => header.assisted).length,
    tiles: [...new Set(highest)]
      .sort((a, b) => b - a)
      .slice(0, TILES_LISTED)
      .map((value) => ({ value, games: highest.filter((tile) => tile === value).length })),
    recent: (isTimed ? wins : games).slice(0, RECENT_GAMES).reverse(),
  };
}
