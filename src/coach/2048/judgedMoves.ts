import type { Session } from '../../engine/session.ts';
import { type PlayedMove, playedMoves } from '../playedMoves.ts';
import { remembering } from '../remembering.ts';
import { ranksOf } from './board/rankBoard.ts';
import type { Home } from './corner/home.ts';
import type { Bearings, HomeFinder } from './corner/homeFinder.ts';
import { type Method2048, methodOfReview } from './method.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { Study } from './search/study.ts';
import { Judgement } from './verdicts/judgement.ts';

export interface Reviewing {
  /** The player's choice for hints. */
  readonly method?: Method2048;
  /** The player's own, until the game shows another. */
  readonly home?: Home;
}

interface JudgedMove extends Bearings {
  readonly turn: PlayedMove;
  /** Of the position that it was played from, worked out when first asked for. */
  judgement(): Judgement;
}

/** The one walk through a game, for its review and its habits alike. The finder follows it to its end. */
export function* judgedMoves(
  networks: Networks,
  session: Session,
  finder: HomeFinder,
  { method }: Reviewing,
): Generator<JudgedMove> {
  const searches = createSearches(networks);
  for (const turn of playedMoves(session)) {
    const { home } = finder;
    const keepsHome = methodOfReview(turn.before.length, finder, method) === 'corner';
    const judgement = remembering(
      () => new Judgement(new Study(searches, turn.before, 'standard'), keepsHome ? home : undefined),
    );
    yield { turn, home, keepsHome, judgement };
    finder.note(Uint8Array.from(ranksOf(turn.before)), turn.direction);
  }
}
