import type { Mark, Summary } from '../../storage/savedGame.ts';
import { formatTime } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { traitsOf } from '../gameTraits.ts';
import { resultOf } from '../saving/peaks.ts';

/** The games worth listing, the latest first. */
export function historyOf(summaries: Iterable<Summary>): Summary[] {
  return [...summaries].filter(({ length }) => length > 0).sort((a, b) => b.updatedAt - a.updatedAt);
}

/** What a game is listed with: its result, or else how far it has come. */
export function standingOf({ peaks, score }: Summary): Mark {
  return resultOf(peaks) ?? { ...(peaks.assisted ?? peaks.own), score };
}

export function outcomeText(summary: Summary): string {
  const { outcome, ms } = standingOf(summary);
  if (outcome !== 'win') return say(outcome ? 'history.lost' : 'history.unfinished');
  return ms === undefined
    ? say(traitsOf(summary.header).words.won)
    : say('history.solvedIn', { time: formatTime(ms) });
}
