import { USUAL_SIZE } from '../../../engine/header.ts';
import type { Session } from '../../../engine/session.ts';
import { say } from '../../../text/words.ts';
import { approachTo, type Coached } from '../../coach/approach.ts';
import { causeOf } from '../../coach/cause.ts';
import { askCoach } from '../../coach/client.ts';
import { headlineOf } from '../../coach/verdictWords.ts';
import type { Outlook } from '../outlook.ts';
import { harmAfter } from './harm.ts';

/** Holds a slip, and gives its cause but never the better move. */
export async function outlookOf2048(session: Session, parts: Coached, left: AbortSignal): Promise<Outlook> {
  const { header, grid } = session;
  const approach = approachTo(parts, session);
  const { verdicts } = await askCoach((coach) => coach.evaluate(header.game, grid, approach), left);
  return {
    // Larger boards have no other judge.
    isRough: header.size <= USUAL_SIZE && verdicts[0]?.caveat === 'fallback',
    objection({ direction }) {
      const slip = verdicts.find(({ played, isSlip }) => played === direction && isSlip);
      if (!slip) return null;
      return {
        words: () => ({
          headline: say('coached.wait'),
          detail: say('reason.sentence', { headline: headlineOf(slip, grid, 'would') }),
        }),
        marks: { played: direction, cells: causeOf(slip, grid).cells },
        line: () => harmAfter(session, direction, slip.home),
      };
    },
    habitsKept({ direction }) {
      // Another move's habit is one that the first move keeps.
      return direction === verdicts[0]?.played ? verdicts.flatMap(({ habit }) => habit ?? []) : [];
    },
  };
}
