import type { Result } from '../../storage/result.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { counts, resultOfGame } from './attempts.ts';
import type { Saving } from './saving.ts';

const ACCURACY_PREFIX = 'accuracy/';

/** Version 2 took any game but the one in progress as given up, and kept accuracies apart, by game. */
function resultFromVersion2({ results, currentGames, progress }: Saving, game: Summary): Result {
  const result = resultOfGame(game);
  const isInProgress = currentGames.get('current', game.header) === game.id;
  const isLeft = !isInProgress && !result.decided && !result.assisted && !results.isRecorded(result.id);
  const { percent } = Object(progress.get(ACCURACY_PREFIX + game.id));
  return {
    ...result,
    ...(isLeft && { givenUp: game.updatedAt }),
    ...(typeof percent === 'number' && percent >= 0 && percent <= 100 && { findings: { accuracy: percent } }),
  };
}

/**
 * Reads the results, and records whatever the games know that they do not: games of an earlier release, restored
 * ones, and one that was decided as its page ended. Tells whether storage gave everything.
 */
export async function loadResults(saving: Saving): Promise<boolean> {
  const { results, savedGames, progress } = saving;
  const [games, ...reads] = await Promise.all([savedGames.load(), results.read(), progress.load()]);
  const counted = [...games.values()].filter(counts);
  // Of two copies of a game, the one that was decided first speaks for both.
  const decidedAt = (game: Summary): number => resultOfGame(game).decided?.at ?? Number.MAX_VALUE;
  counted.sort((a, b) => decidedAt(a) - decidedAt(b));
  results.add(counted.map((game) => (game.attempt ? resultOfGame(game) : resultFromVersion2(saving, game))));
  const moved = [...progress.all.keys()].filter((key) => key.startsWith(ACCURACY_PREFIX));
  if (games.size > 0) progress.setAll(moved.map((key) => [key, null]));
  return reads.every(Boolean);
}
