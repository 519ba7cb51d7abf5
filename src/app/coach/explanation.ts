// The coach's verdicts and reasons in a player's words. Each is a pair of sentences: the worse move, then the better.
import type { Direction } from '../../board/direction.ts';
import type { Reason } from '../../coach/2048/verdicts/reason.ts';
import type { Hint } from '../../coach/adviser.ts';
import type { MoveReview } from '../../coach/review.ts';
import { directionName, sentences } from '../../text/firstWords.ts';
import type { MessageId, Values } from '../../text/messages.ts';
import { formatList } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';

type Sentence = readonly [MessageId, Values?];
type Contrast = readonly [worse: Sentence, better?: Sentence];

const HINT_CAVEATS = { fallback: 'coach.simpler', quick: 'coach.quick', inexact: 'coach.inexact' } as const;

/** Chances as games in ten, or in a hundred where tenths would hide the difference or claim a certainty. */
function chances(id: MessageId, worse: number, better: number, facts?: Values): Contrast {
  const fitsTenths = (chance: number): boolean =>
    Number.isInteger(chance) || Math.round(10 * chance) % 10 > 0;
  const isCoarse = [worse, better].every(fitsTenths) && Math.round(10 * worse) !== Math.round(10 * better);
  const outOf = isCoarse ? 10 : 100;
  const games = (chance: number): Values => ({
    outOf,
    count: Number.isInteger(chance)
      ? chance * outOf
      : Math.min(outOf - 1, Math.max(1, Math.round(chance * outOf))),
  });
  return [
    [id, { ...facts, ...games(worse) }],
    ['reason.otherChance', games(better)],
  ];
}

function contrastOf(reason: Reason): Contrast {
  switch (reason.kind) {
    case 'danger':
      return chances('reason.danger', reason.played, reason.better, { within: reason.within });
    case 'corner':
      return [['reason.noCorner'], ['reason.corner']];
    case 'merge':
      return [['reason.noMerge', { tile: reason.tile }], ['reason.merge']];
    default: {
      const ids = { room: 'reason.room', pairs: 'reason.pairs', trapped: 'reason.trapped' } as const;
      return [
        [ids[reason.kind], { count: reason.played }],
        ['reason.otherCount', { count: reason.better }],
      ];
    }
  }
}

/** What the move gave up, by the measure that it was graded by. */
function stakesOf({ basis, safety, bestSafety, loss }: MoveReview): Contrast | null {
  if (!basis) return [['reason.wasted', { count: loss }]];
  if (typeof safety === 'number' && typeof bestSafety === 'number')
    return chances('reason.safety', safety, bestSafety);
  return basis === 'score' ? [['reason.score', { share: loss }]] : null;
}

/** An exact danger is stakes and reason in one. */
function contrastsOf(verdict: MoveReview): Contrast[] {
  const [reason] = verdict.reasons ?? [];
  const stakes = reason?.kind === 'danger' ? null : stakesOf(verdict);
  return [stakes, reason && contrastOf(reason)].filter((contrast) => !!contrast);
}

function worded([worse, better]: Contrast, played: Direction, instead: Direction | null): string {
  const sayOf = ([id, values]: Sentence, direction: Direction): string =>
    say(id, { ...values, direction: directionName(direction) });
  return sentences(sayOf(worse, played), better && instead && sayOf(better, instead));
}

/** Why a move was marked down. */
export function explain(verdict: MoveReview): string {
  return sentences(
    ...contrastsOf(verdict).map((contrast) => worded(contrast, verdict.played, verdict.better)),
  );
}

/** The same without giving the better move away. */
export function explainRisk(verdict: MoveReview): string {
  return sentences(...contrastsOf(verdict).map((contrast) => worded(contrast, verdict.played, null)));
}

export function explainCaveat(caveat: Hint['caveat']): string {
  return caveat ? say(HINT_CAVEATS[caveat]) : '';
}

export function explainHint({ direction, aim, caveat }: Hint): string {
  const tiles = aim && formatList(aim.tiles.map(String));
  return sentences(
    say('coach.hint', { direction: directionName(direction) }),
    aim && say(aim.tiles.length > 1 ? 'coach.aimTogether' : 'coach.aim', { tiles }),
    explainCaveat(caveat),
  );
}
