// A marked move in a player's words: what it did, why that matters, and the better move.
import type { Habit } from '../../coach/2048/habits/names.ts';
import type { Reason } from '../../coach/2048/verdicts/reason.ts';
import type { MoveReview } from '../../coach/review.ts';
import { directionName, sentences } from '../../text/firstWords.ts';
import type { MessageId } from '../../text/messages.ts';
import { say } from '../../text/words.ts';
import { moveName, type Words, wordsOfStep } from './hintWords.ts';

export const HABIT_WORDS: Readonly<Record<Habit, Record<'next' | 'broken' | 'why', MessageId>>> = {
  side: { next: 'habit.nextSide', broken: 'habit.brokeSide', why: 'habit.whySide' },
  corner: { next: 'habit.nextCorner', broken: 'habit.brokeCorner', why: 'habit.whyCorner' },
  ahead: { next: 'habit.nextAhead', broken: 'habit.brokeAhead', why: 'habit.whyAhead' },
  trap: { next: 'habit.nextTrap', broken: 'habit.brokeTrap', why: 'habit.whyTrap' },
  chain: { next: 'habit.nextChain', broken: 'habit.brokeChain', why: 'habit.whyChain' },
  crowd: { next: 'habit.nextCrowd', broken: 'habit.brokeCrowd', why: 'habit.whyCrowd' },
};

const REASONS: Readonly<Record<Reason['kind'], MessageId>> = {
  danger: 'reason.danger',
  corner: 'habit.brokeCorner',
  room: 'reason.room',
  merge: 'reason.merge',
  pairs: 'reason.pairs',
  trapped: 'reason.trapped',
};

/** Rounding must not make a risk look like none, or like a certainty. */
export function shownChance(chance: number): number {
  return Number.isInteger(chance) ? chance : Math.min(0.99, Math.max(0.01, chance));
}

export function headlineOf({ played, habit, basis, loss, reasons: [reason] = [] }: MoveReview): string {
  const move = moveName(played);
  if (!basis) return say('reason.wasted', { move, count: loss });
  if (habit) return say(HABIT_WORDS[habit].broken, { move });
  if (reason) return say(REASONS[reason.kind], { ...reason, move });
  return say(basis === 'score' ? 'reason.points' : 'reason.risk', { move });
}

function dangerOf(risk: number, within: number): string {
  const chance = shownChance(risk);
  return chance === 1 && within === 1 ? say('reason.certain') : say('reason.chance', { chance, within });
}

/** Why that matters, without giving the better move away. */
export function riskOf({ aim, habit, reasons: [reason] = [] }: MoveReview): string {
  if (aim) return say('reason.step', { step: wordsOfStep(aim).headline });
  return sentences(
    habit && habit !== 'crowd' && say(HABIT_WORDS[habit].why),
    reason?.kind === 'danger'
      ? dangerOf(reason.played, reason.within)
      : habit === 'crowd' && say(HABIT_WORDS.crowd.why),
  );
}

function adviceOf({ played, better, exception, basis, reasons: [reason] = [] }: MoveReview): string {
  if (!better) return '';
  if (better === played) return say('review.fewerTiles');
  const names = { move: moveName(better), direction: directionName(better) };
  if (exception) return say(exception === 'side' ? 'reason.timeToSwipe' : 'reason.timeToLeave', names);
  if (reason?.kind === 'danger' && reason.better === 0) return say('reason.safe', names);
  return say(basis && basis !== 'score' ? 'reason.safer' : 'reason.better', names);
}

export function wordsOfVerdict(verdict: MoveReview): Words {
  return { headline: headlineOf(verdict), detail: sentences(riskOf(verdict), adviceOf(verdict)) };
}
