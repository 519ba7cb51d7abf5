import type { Result } from '../../storage/result.ts';
import type { Mark, Summary } from '../../storage/savedGame.ts';
import { decisionOf } from '../saving/peaks.ts';

/** A game that is over keeps its place, whatever is done with it later. */
export function dateOf(game: Summary): number {
  const decided = decisionOf(game);
  return (decided?.isOver && decided.at) || game.updatedAt;
}

/** The games worth listing, the latest first. */
export function historyOf(summaries: Iterable<Summary>): Summary[] {
  return [...summaries].filter(({ length }) => length > 0).sort((a, b) => dateOf(b) - dateOf(a));
}

/** What a result is shown with: how it was decided, or else the furthest that it has come. */
export function standingOf({ decided, peaks: { own, assisted } }: Result): Mark | undefined {
  return decided ?? ((assisted?.score ?? 0) > (own?.score ?? 0) ? assisted : own);
}
