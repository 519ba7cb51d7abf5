// A fault in a player's words: what the move did, why that matters, and the better move.
import { OPPOSITE } from '../../board/direction.ts';
import type { Grid } from '../../board/grid.ts';
import { isMarkedDown, type MoveReview } from '../../coach/review.ts';
import { directionName, sentences } from '../../text/firstWords.ts';
import type { MessageId } from '../../text/messages.ts';
import { say } from '../../text/words.ts';
import { type Cause, causeOf } from './cause.ts';
import { moveName, type Words, wordsOfStep } from './hintWords.ts';

/** What a slip did, why that matters, and how a review counts its like. */
export const CAUSE_WORDS: Readonly<
  Record<Cause['kind'], { did: MessageId; why?: MessageId; counted: MessageId }>
> = {
  stuck: { did: 'slip.stuck', why: 'slip.whyStuck', counted: 'slips.stuck' },
  corner: { did: 'slip.corner', why: 'slip.whyCorner', counted: 'slips.corner' },
  lostCorner: { did: 'slip.lostCorner', why: 'slip.whyCorner', counted: 'slips.corner' },
  side: { did: 'slip.side', why: 'slip.whySide', counted: 'slips.side' },
  trap: { did: 'slip.trap', why: 'slip.whyTrap', counted: 'slips.trap' },
  chain: { did: 'slip.chain', why: 'slip.whyChain', counted: 'slips.chain' },
  merge: { did: 'slip.merge', counted: 'slips.merge' },
  room: { did: 'slip.room', counted: 'slips.merge' },
  walled: { did: 'slip.walled', counted: 'slips.risk' },
  risk: { did: 'slip.risk', counted: 'slips.risk' },
};

/** Whether the app shows a move as a fault. In 2048 a move that is only marked down is too often harmless. */
export function isFault(verdict: MoveReview): boolean {
  return verdict.isSlip ?? isMarkedDown(verdict);
}

/** The one word for a move on screen. */
export function standingOf(verdict: MoveReview): 'best' | 'fine' | 'slip' {
  if (isFault(verdict)) return 'slip';
  return verdict.grade === 'best' ? 'best' : 'fine';
}

/** Rounding must not make a risk look like none, or like a certainty. */
export function shownChance(chance: number): number {
  return Number.isInteger(chance) ? chance : Math.min(0.99, Math.max(0.01, chance));
}

/** `would` is for a move that has yet to be made. */
export function headlineOf(verdict: MoveReview, grid: Grid, tense: 'did' | 'would' = 'did'): string {
  const move = moveName(verdict.played);
  if (!verdict.basis) return say('reason.wasted', { move, count: verdict.loss });
  const { kind, tile } = causeOf(verdict, grid);
  return say(CAUSE_WORDS[kind].did, { move, tile, tense });
}

/** Why that matters, without giving the better move away. */
export function riskOf(verdict: MoveReview, grid: Grid): string {
  const { step, basis, home, reasons: [reason] = [] } = verdict;
  if (!basis) return step ? say('reason.step', { step: wordsOfStep(step).headline }) : '';
  const { kind } = causeOf(verdict, grid);
  if (kind === 'stuck' && reason?.kind === 'danger') {
    const { played, within } = reason;
    return played === 1 && within === 1
      ? say('reason.certain')
      : say('reason.chance', { chance: shownChance(played), within });
  }
  const { why } = CAUSE_WORDS[kind];
  return why ? say(why, { direction: home && directionName(OPPOSITE[home.side]) }) : '';
}

function adviceOf({ played, better, exception, basis, reasons: [reason] = [] }: MoveReview): string {
  if (!better) return '';
  if (better === played) return say('review.fewerTiles');
  const names = { move: moveName(better), direction: directionName(better) };
  if (exception) return say(exception === 'side' ? 'reason.timeToSwipe' : 'reason.timeToLeave', names);
  return say(
    basis && reason?.kind === 'danger' && reason.better === 0 ? 'reason.safe' : 'reason.better',
    names,
  );
}

export function wordsOfVerdict(verdict: MoveReview, grid: Grid): Words {
  return { headline: headlineOf(verdict, grid), detail: sentences(riskOf(verdict, grid), adviceOf(verdict)) };
}
