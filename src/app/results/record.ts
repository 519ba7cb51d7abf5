import type { Notes, SavedGame } from '../../storage/savedGame.ts';
import { raisePeaks, resultOf } from '../saving/peaks.ts';
import { addDays, calendarDate } from './calendar.ts';

/** A daily game counts for the streak if it was begun on its day, and decided by the end of the next. */
function isInTime(daily: string, startedAt: string | undefined): boolean {
  return calendarDate(new Date(startedAt ?? daily)) <= daily && calendarDate() <= addDays(daily, 1);
}

/** The notes of a game, with whatever its present position has earned. */
export function withResults({ session, notes }: SavedGame): Notes {
  const peaks = raisePeaks(notes.peaks, session);
  const isJustDecided = resultOf(peaks) && !resultOf(notes.peaks);
  const joinsStreak = isJustDecided && notes.daily && isInTime(notes.daily, session.header.startedAt);
  return { ...notes, peaks, ...(joinsStreak && { inStreak: true }) };
}
