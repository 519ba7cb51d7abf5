import type { Mark } from '../../storage/fact.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { formatHundredths, formatNumber, formatTime } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { calendarDate } from '../calendar.ts';
import { traitsOf } from '../gameTraits.ts';
import { factOf } from '../saving/factOf.ts';
import type { Result } from '../saving/result.ts';
import { wasReachedAlone } from '../saving/result.ts';
import type { Saving } from '../saving/saving.ts';
import { bestOf, hasWon, resultsOfKind } from './bests.ts';
import { streakDays, streakOf } from './daily.ts';
import { tilesPerSecond } from './solves.ts';

export type Figure = readonly [value: string, label: string];

export interface Achievements {
  /** What is new about the result, if anything. */
  readonly news: string;
  /** A first win is no time to count faults. */
  readonly isFirstWin: boolean;
  readonly isOwn: boolean;
  /** How much was played, and the best beside it. Without a best, more of the first. */
  readonly effort: Figure;
  readonly comparison: Figure | null;
}

/** Smaller tiles come too soon to be worth a word. */
const FIRST_NOTABLE_TILE = 128;
/** As many as fit on its one line. */
const MOST_NEWS = 2;

export function averageText(ms: number): string {
  return ms < Infinity ? formatHundredths(ms) : say('statistics.void');
}

/** Whether a game came to where it stands without help. */
export function isAlone(game: Summary, result: Result | undefined): boolean {
  return !result?.retry && wasReachedAlone(factOf(game), result?.facts ?? []);
}

/** What a finished game achieved, beside the other results. */
export function achievementsOf(game: Summary, saving: Pick<Saving, 'results'>): Achievements {
  const { header, score, ms, cursor, grid, movesTakenOver = 0 } = game;
  const { isTimed } = traitsOf(header);
  const result = saving.results.of(game);
  const others = resultsOfKind(saving.results.all, header).filter((other) => other !== result);
  const isOwn = isAlone(game, result);
  const rank = isOwn ? 'own' : 'assisted';
  const figureOf = (mark?: Mark): number | undefined => (isTimed ? mark?.ms : mark?.score);
  const [reached, toBeat, ownBest] = [game, bestOf(others, rank), bestOf(others, 'own')].map(figureOf);
  // Another line of this very game may have gone further.
  const counts = !!reached && reached === figureOf(result?.peaks[rank]);
  const isBest = counts && (toBeat === undefined || (isTimed ? reached < toBeat : reached > toBeat));
  // After wins with help, the first one alone is a first too.
  const isFirstWin =
    !!result &&
    game.status === 'win' &&
    !others.some((other) => (isOwn ? other.peaks.own?.hasWon : hasWon(other)));
  const tile = Math.max(...grid.flat());
  const isFirstTile =
    !!result && isOwn && !isTimed && tile >= FIRST_NOTABLE_TILE && tile > (bestOf(others, 'own')?.tile ?? 0);
  const first = isTimed
    ? say(isOwn ? 'ending.firstSolveAlone' : 'ending.firstSolve')
    : say('ending.firstTile', { tile });
  const streak = result?.streakDay ? streakOf(streakDays(saving, header.game), calendarDate()) : 0;
  const news = [
    (isFirstWin || (isFirstTile && !isBest)) && first,
    isBest && (isOwn || !isFirstWin) && say(isOwn ? 'ending.newBest' : 'ending.newAssistedBest'),
    streak > 0 && say('daily.streak', { count: streak }),
  ];

  const count = isTimed ? score : Math.max(0, cursor - movesTakenOver);
  const moves: Figure = [formatNumber(count), say('ending.moves', { count })];
  const speed = isTimed && tilesPerSecond({ ms: ms ?? 0, tiles: score });
  const time: Figure | null = !isTimed && ms ? [formatTime(ms), say('ending.time')] : null;
  const best: Figure | null =
    result && ownBest !== undefined
      ? [
          (isTimed ? formatHundredths : formatNumber)(ownBest),
          say(isBest && isOwn ? 'ending.oldBest' : 'ending.best'),
        ]
      : null;
  return {
    isFirstWin,
    isOwn,
    news: news.filter(Boolean).slice(0, MOST_NEWS).join(' · '),
    effort: speed ? [formatNumber(speed, 2), say('ending.speed')] : moves,
    comparison: best ?? (speed ? moves : time),
  };
}
