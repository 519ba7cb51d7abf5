import type { Notes, SavedGame } from '../../storage/savedGame.ts';
import { decisionOf, withPosition } from '../saving/peaks.ts';
import { addDays, calendarDate } from './calendar.ts';

/** A daily game counts for the streak if it was begun on its day, and decided by the end of the next. */
function isInTime(daily: string, startedAt: string | undefined): boolean {
  return calendarDate(new Date(startedAt ?? daily)) <= daily && calendarDate() <= addDays(daily, 1);
}

/** The notes of a game, with whatever its present position has earned. */
export function withEarnings({ session, notes }: SavedGame): Notes {
  const earned = withPosition(notes, session);
  const isJustDecided = earned.decided && !decisionOf(notes);
  const joinsStreak = isJustDecided && notes.daily && isInTime(notes.daily, session.header.startedAt);
  return { ...notes, ...earned, ...(joinsStreak && { inStreak: true }) };
}
