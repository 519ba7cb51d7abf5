import type { Session } from '../../engine/session.ts';
import type { Approach } from '../approach.ts';
import { goesByCorner } from '../approach.ts';
import { type PlayedMove, playedMoves } from '../playedMoves.ts';
import { remembering } from '../remembering.ts';
import { ranksOf } from './board/rankBoard.ts';
import type { Bearings, HomeFinder } from './corner/homeFinder.ts';
import { createSearches, type Networks } from './search/searches.ts';
import { Study } from './search/study.ts';
import { Judgement } from './verdicts/judgement.ts';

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
  { method, choices }: Approach,
): Generator<JudgedMove> {
  const searches = createSearches(networks);
  // A player who keeps no home is not measured by one, until a hint or the coach has held them to it.
  const toldAt = Math.min(...(choices?.keys() ?? []));
  for (const turn of playedMoves(session)) {
    const { home } = finder;
    const keepsHome =
      goesByCorner(turn.before.length, method ?? 'corner') && (finder.keepsHome || turn.move > toldAt);
    const judgement = remembering(
      () => new Judgement(new Study(searches, turn.before, 'standard'), keepsHome ? home : undefined),
    );
    yield { turn, home, keepsHome, judgement };
    finder.note(Uint8Array.from(ranksOf(turn.before)), turn.direction);
  }
}
