import type { Summary } from '../../storage/savedGame.ts';
import { formatTime } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { traitsOf } from '../gameTraits.ts';

/** The games worth listing, the latest first. */
export function historyOf(summaries: Iterable<Summary>): Summary[] {
  return [...summaries].filter(({ length }) => length > 0).sort((a, b) => b.updatedAt - a.updatedAt);
}

export function highestTile({ grid }: Summary): number {
  return Math.max(...grid.flat());
}

export function resultOf({ header, status, elapsed }: Summary): string {
  if (status === 'win') return say(traitsOf(header).words.won, { time: formatTime(elapsed) });
  return say(status === 'lose' ? 'history.lost' : 'history.unfinished');
}
