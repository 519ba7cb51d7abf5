import { hashText } from '../../engine/draws.ts';
import type { Fact } from '../../storage/fact.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { addDays, calendarDate } from '../calendar.ts';
import { traitsOf } from '../gameTraits.ts';

export function counts({ imported, length }: Summary): boolean {
  return !imported && length > 0;
}

/** A daily game counts for the streak if it was begun on its day, and decided by the end of the next. */
function isInTime(daily: string, { header, updatedAt }: Summary): boolean {
  return (
    calendarDate(new Date(header.startedAt ?? daily)) <= daily &&
    calendarDate(new Date(updatedAt)) <= addDays(daily, 1)
  );
}

/** Where a game stands. */
export function factOf(summary: Summary): Fact {
  const {
    header,
    attempt,
    updatedAt,
    beganAt = updatedAt,
    helpedAt = beganAt,
    underWayAt,
    status,
    daily,
    retry,
  } = summary;
  const { game, size, seed, target, board } = header;
  const outcome = status === 'win' || status === 'lose' ? status : undefined;
  const dealt = JSON.stringify([seed, target, board]);
  return {
    ...{ attempt, game, size, at: updatedAt, beganAt, underWayAt, outcome, daily, retry },
    ...traitsOf(header).markOf(summary),
    ...(header.assisted && { helpedAt }),
    ...(!summary.canMove && { isOver: true }),
    ...(seed !== undefined && { deal: [1, 2].map((salt) => hashText(dealt, salt).toString(36)).join() }),
    ...(daily && outcome && isInTime(daily, summary) && { streakDay: daily }),
  };
}
