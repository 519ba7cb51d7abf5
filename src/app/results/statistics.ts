import type { Peaks, Summary } from '../../storage/savedGame.ts';
import type { Kind } from '../gameTraits.ts';
import { bestOf, countedGames } from './bests.ts';
import { historyOf } from './history.ts';

const TILES_LISTED = 5;

export interface Statistics {
  readonly bests: Peaks;
  /** The games begun afresh, the oldest first. A retry is none. */
  readonly games: readonly Summary[];
  readonly assisted: number;
  /** The games that were decided without help, or have had none so far. */
  readonly alone: number;
  readonly wonAlone: number;
  /** How many games reached each highest tile without help, the highest first. */
  readonly tiles: readonly { readonly value: number; readonly games: number }[];
}

export function isPlayedAlone({ header, peaks }: Summary): boolean {
  return !header.assisted || !!peaks.own?.outcome;
}

export function statisticsOf(summaries: Iterable<Summary>, kind: Kind): Statistics {
  const counted = countedGames(summaries, kind);
  const games = historyOf(counted.filter(({ retry }) => !retry)).reverse();
  const highest = games.flatMap(({ peaks: { own } }) => (own?.tile && own.score > 0 ? [own.tile] : []));
  return {
    bests: { own: bestOf(counted, 'own'), assisted: bestOf(counted, 'assisted') },
    games,
    assisted: games.filter(({ header }) => header.assisted).length,
    alone: games.filter(isPlayedAlone).length,
    wonAlone: games.filter(({ peaks }) => peaks.own?.outcome === 'win').length,
    tiles: [...new Set(highest)]
      .sort((a, b) => b - a)
      .slice(0, TILES_LISTED)
      .map((value) => ({ value, games: highest.filter((tile) => tile === value).length })),
  };
}
