import type { Result } from '../../storage/result.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { formatHundredths, formatNumber } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { scoreText } from '../gameNames.ts';
import { traitsOf } from '../gameTraits.ts';
import { attemptOf } from '../saving/attempts.ts';
import type { Saving } from '../saving/saving.ts';
import { bestOf, resultsOfKind } from './bests.ts';
import { calendarDate } from './calendar.ts';
import { streakDays, streakOf } from './daily.ts';
import { AVERAGE_SIZES, averagesOf, solvesOf, tilesPerSecond } from './solves.ts';
import { statisticsOf } from './statistics.ts';

export interface Achievements {
  readonly headline: string;
  readonly details: readonly string[];
}

/** Smaller tiles come too soon to be worth a word. */
const FIRST_NOTABLE_TILE = 128;

export function averageText(ms: number): string {
  return ms < Infinity ? formatHundredths(ms) : say('statistics.void');
}

/** What a finished game achieved, beside the rest of the history. `ms` is the time of its last move. */
export function achievementsOf(
  game: Summary,
  ms: number | undefined,
  saving: Pick<Saving, 'results' | 'progress'>,
): Achievements {
  const { header, score, imported, inStreak } = game;
  const all = resultsOfKind(saving.results.all, header);
  const others = all.filter(({ id }) => id !== attemptOf(game));
  const toBeat = bestOf(others, header.assisted ? 'assisted' : 'own');
  const time = traitsOf(header).isTimed ? ms : undefined;
  const isBest =
    !imported && (time === undefined ? score > (toBeat?.score ?? 0) : time < (toBeat?.ms ?? Infinity));
  const result =
    time === undefined ? scoreText(header, score) : say('ending.time', { time: formatHundredths(time) });
  const best = say(header.assisted ? 'ending.newAssistedBest' : 'ending.newBest', {
    result: time === undefined ? formatNumber(score) : formatHundredths(time),
  });
  const streak = inStreak ? streakOf(streakDays(saving, header.game), calendarDate()) : 0;
  return {
    headline: isBest ? best : result,
    details: [
      ...(traitsOf(header).isTimed ? solveDetails(game, ms ?? 0, all) : tileDetails(game, others)),
      !isBest &&
        !imported &&
        toBeat &&
        time === undefined &&
        say(header.assisted ? 'ending.assistedBestIs' : 'ending.bestIs', { score: toBeat.score }),
      streak > 0 && say('daily.streak', { count: streak }),
    ].filter((detail) => typeof detail === 'string'),
  };
}

function tileDetails({ grid, imported, peaks: { own } }: Summary, others: readonly Result[]): string[] {
  const tile = Math.max(...grid.flat());
  const isFirst =
    !imported && own?.tile === tile && others.every(({ peaks }) => (peaks.own?.tile ?? 0) < tile);
  return [say(isFirst && tile >= FIRST_NOTABLE_TILE ? 'ending.firstTile' : 'ending.highestTile', { tile })];
}

function solveDetails(game: Summary, ms: number, results: readonly Result[]): string[] {
  const speed = tilesPerSecond({ ms, tiles: game.score });
  const solves = solvesOf(statisticsOf(results, game.header).games);
  const averages = solves.at(-1)?.id === attemptOf(game) && !game.header.assisted ? AVERAGE_SIZES : [];
  return [
    ...(speed ? [say('statistics.speedOf', { speed: formatNumber(speed, 2) })] : []),
    ...averages.flatMap((size) => {
      const { current, best } = averagesOf(solves, size) ?? {};
      if (!current || !best) return [];
      const times = { size, time: averageText(current.ms), best: averageText(best.ms) };
      return [say(current.ms > best.ms ? 'ending.averageAndBest' : 'ending.average', times)];
    }),
  ];
}
