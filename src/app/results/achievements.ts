import type { Result } from '../../storage/result.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { formatHundredths, formatNumber, formatTime } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { traitsOf } from '../gameTraits.ts';
import { attemptOf } from '../saving/attempts.ts';
import type { Saving } from '../saving/saving.ts';
import { bestOf, hasWon, resultsOfKind } from './bests.ts';
import { calendarDate } from './calendar.ts';
import { streakDays, streakOf } from './daily.ts';
import { tilesPerSecond } from './solves.ts';

export type Figure = readonly [value: string, label: string];

export interface Achievements {
  /** What is new about the result, if anything. */
  readonly news: string;
  /** A first win is no time to count faults. */
  readonly isFirstWin: boolean;
  /** How much was played, and the best beside it. Without a best, more of the first. */
  readonly effort: Figure;
  readonly comparison: Figure | null;
}

/** Smaller tiles come too soon to be worth a word. */
const FIRST_NOTABLE_TILE = 128;

export function averageText(ms: number): string {
  return ms < Infinity ? formatHundredths(ms) : say('statistics.void');
}

/** What a finished game achieved, beside the other results. `ms` is the time of its last move. */
export function achievementsOf(
  game: Summary,
  ms: number | undefined,
  saving: Pick<Saving, 'results' | 'progress'>,
): Achievements {
  const { header, score, cursor, movesTakenOver = 0, imported, inStreak } = game;
  const others = resultsOfKind(saving.results.all, header).filter(({ id }) => id !== attemptOf(game));
  const rank = header.assisted ? 'assisted' : 'own';
  const { isTimed } = traitsOf(header);
  const figureOf = (mark?: { score: number; ms?: number }): number | undefined =>
    isTimed ? mark?.ms : mark?.score;
  const format = isTimed ? formatHundredths : formatNumber;
  const [reached, toBeat] = [figureOf({ score, ms }), figureOf(bestOf(others, rank))];
  // An earlier ending of this very game may have gone further.
  const counts = !imported && !!reached && reached === figureOf(game.peaks[rank]);
  const lead = counts && toBeat !== undefined ? (isTimed ? toBeat - reached : reached - toBeat) : null;
  const isBest = counts && (lead ?? 1) > 0;
  const streak = inStreak ? streakOf(streakDays(saving, header.game), calendarDate()) : 0;
  const speed = tilesPerSecond({ ms: ms ?? 0, tiles: score });
  const moves = Math.max(0, cursor - movesTakenOver);
  const movesFigure: Figure = [
    formatNumber(isTimed ? score : moves),
    say('ending.moves', { count: isTimed ? score : moves }),
  ];
  const other: Figure | null = isTimed
    ? speed
      ? movesFigure
      : null
    : ms
      ? [formatTime(ms), say('ending.time')]
      : null;
  // After wins with help, the first one alone is a first too.
  const hasWonAsWell = (other: Result): boolean =>
    header.assisted ? hasWon(other) : other.peaks.own?.outcome === 'win';
  const isFirstWin = !imported && game.status === 'win' && !others.some(hasWonAsWell);
  const firstWin = isTimed
    ? say(header.assisted ? 'ending.firstSolve' : 'ending.firstSolveAlone')
    : say('ending.firstTile', { tile: Math.max(...game.grid.flat()) });
  const ownBest = figureOf(bestOf(others, 'own'));
  return {
    isFirstWin,
    news: [
      isFirstWin
        ? firstWin
        : isBest
          ? say(header.assisted ? 'ending.newAssistedBest' : 'ending.newBest')
          : firstTileText(game, others),
      streak > 0 ? say('daily.streak', { count: streak }) : '',
    ]
      .filter(Boolean)
      .join(' · '),
    effort: isTimed && speed ? [formatNumber(speed, 2), say('ending.speed')] : movesFigure,
    comparison:
      imported || ownBest === undefined
        ? other
        : [format(ownBest), say(isBest && !header.assisted ? 'ending.oldBest' : 'ending.best')],
  };
}

function firstTileText(
  { grid, imported, header, peaks: { own } }: Summary,
  others: readonly Result[],
): string {
  const tile = Math.max(...grid.flat());
  const isFirst =
    !imported &&
    !header.assisted &&
    own?.tile === tile &&
    others.every(({ peaks }) => (peaks.own?.tile ?? 0) < tile);
  return isFirst && tile >= FIRST_NOTABLE_TILE ? say('ending.firstTile', { tile }) : '';
}
