// What the review of a 2048 game opens on.
import type { Session } from '../../engine/session.ts';
import { details, sentences } from '../../text/firstWords.ts';
import type { MessageId } from '../../text/messages.ts';
import { say } from '../../text/words.ts';
import { causeOf } from '../coach/cause.ts';
import type { Words } from '../coach/hintWords.ts';
import { CAUSE_WORDS } from '../coach/verdictWords.ts';
import { downfallOf } from './downfall.ts';
import type { Review } from './review.ts';
import { turningPointsOf } from './turningPoints.ts';

const BLAME = {
  slip: 'review.downhill',
  lastMove: 'review.lastMove',
  luck: 'review.luck',
  crowding: 'review.crowding',
} as const;

/** Nothing, unless the game is lost and has been reviewed to its end. */
export function whyLost(game: Session, review: Review): string {
  const downfall = !game.canMove && review.state.value === 'done' && downfallOf(review.moves.value);
  return downfall ? say(BLAME[downfall.blame], { number: downfall.move }) : '';
}

/** The slips by their causes, the commonest first, and why the game was lost. */
export function wordsOfReview(game: Session, review: Review): Words {
  const points = turningPointsOf(game, review);
  const counts = new Map<MessageId, number>();
  for (const { verdict, grid } of points) {
    const { counted } = CAUSE_WORDS[causeOf(verdict, grid).kind];
    counts.set(counted, (counts.get(counted) ?? 0) + 1);
  }
  const causes = [...counts].sort((a, b) => b[1] - a[1]).map(([id, count]) => say(id, { count }));
  return {
    headline: say('review.slips', { count: points.length }),
    detail: sentences(
      causes.length > 0 && say('review.causes', { causes: details(causes) }),
      whyLost(game, review),
    ),
  };
}
