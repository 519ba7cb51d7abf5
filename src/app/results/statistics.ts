import type { Mark } from '../../storage/fact.ts';
import type { Kind } from '../gameTraits.ts';
import type { Result } from '../saving/result.ts';
import { bestOf, resultsOfKind } from './bests.ts';

const TILES_LISTED = 5;

export interface Statistics {
  readonly bests: { readonly own?: Mark; readonly assisted?: Mark };
  /** The games begun afresh, the oldest first. A retry is none. */
  readonly games: readonly Result[];
  readonly assisted: number;
  /** The games that were decided or given up without help, or have had none so far. */
  readonly alone: number;
  readonly wonAlone: number;
  /** How many games reached each highest tile without help, the highest first. */
  readonly tiles: readonly { readonly value: number; readonly games: number }[];
}

export function statisticsOf(results: readonly Result[], kind: Kind): Statistics {
  const counted = resultsOfKind(results, kind);
  const games = counted.filter(({ retry }) => !retry);
  const highest = games.flatMap(({ peaks: { own } }) => (own?.tile && own.score > 0 ? [own.tile] : []));
  const alone = games.filter(({ isAlone }) => isAlone).length;
  return {
    bests: { own: bestOf(counted, 'own'), assisted: bestOf(counted, 'assisted') },
    games,
    assisted: games.length - alone,
    alone,
    wonAlone: games.filter(({ decided }) => decided?.outcome === 'win' && !decided.isAssisted).length,
    tiles: [...new Set(highest)]
      .sort((a, b) => b - a)
      .slice(0, TILES_LISTED)
      .map((value) => ({ value, games: highest.filter((tile) => tile === value).length })),
  };
}
