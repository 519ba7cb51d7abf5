import type { MoveAim } from '../coach/2048/corner/aim.ts';
import type { Reason } from '../coach/2048/verdicts/reasons.ts';
import type { NamedStep } from '../coach/fifteen/method.ts';
import type { Caveat, MoveReview } from '../coach/review.ts';

const CAVEATS: Readonly<Record<Caveat, string>> = {
  fallback: 'The coach used a simple search here, not a trained network, so its advice is rougher.',
  inexact:
    'The coach found a good solution here but could not prove it the shortest, so its counts are estimates.',
};

export function describeCaveat(caveat: Caveat): string {
  return CAVEATS[caveat];
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** To follow "Sliding left". */
export function describeAim(aim: MoveAim): string {
  switch (aim.kind) {
    case 'only':
      return 'is the only move';
    case 'merge':
      return `merges the ${aim.tile / 2}s${aim.nextTo ? `, next to your ${aim.nextTo}` : ''}`;
    case 'corner':
      return `brings ${aim.tile} to its corner`;
    case 'fill':
      return `fills the ${aim.line}, so that ${aim.tile} stays put`;
    case 'pair':
      return `lines up the ${aim.tile}s`;
    case 'room':
      return 'merges small tiles to make room';
    case 'keep':
      return `keeps ${aim.tile} in its corner`;
    case 'slide':
      return `moves ${aim.tile} along`;
  }
}

function describeStep({ kind, tiles: [tile = 0, other = 0] }: NamedStep): string {
  return {
    home: `bring ${tile} home`,
    clear: `move ${tile} out of the way`,
    park: `park ${tile} in ${other}'s place`,
    join: `put ${tile} ${Math.abs(tile - other) === 1 ? 'below' : 'to the right of'} ${other}`,
    turn: `turn ${tile} and ${other} in`,
    circle: 'turn the last three',
  }[kind];
}

/** A Fifteen's detour, by its first move. */
export function describeDetour({ played, better, caveat, step }: MoveReview, wasted: number): string {
  const lesson = step ? ` The step was to ${describeStep(step)}.` : '';
  const advice = better === played ? `Sliding fewer tiles ${better}` : `Sliding ${better}`;
  return `This cost ${caveat ? 'about ' : ''}${wasted} moves.${lesson} ${advice} was better.`;
}

export function describeLoss({ better, loss, basis, safety }: MoveReview): string {
  if (!better) return 'No move was better.';
  const advice = `Sliding ${better} was better.`;
  if (typeof safety === 'number') {
    return `The chance of lasting 100 more moves was ${percent(safety)}, against ${percent(safety + loss)}. ${advice}`;
  }
  return basis === 'score'
    ? `This gave up ${percent(loss)} of the points still to be expected. ${advice}`
    : `This risked losing the game soon. ${advice}`;
}

export function describeReason(reason: Reason, { played, better }: MoveReview): string {
  const compare = (what: string, afterPlayed: number | string, afterBetter: number | string): string =>
    `${what}: ${afterPlayed} after ${played}, ${afterBetter} after ${better}.`;
  switch (reason.kind) {
    case 'danger': {
      const when = reason.within === 1 ? 'at the next new tile' : `within ${reason.within} new tiles`;
      return compare(`Games that end ${when}, at best`, percent(reason.played), percent(reason.better));
    }
    case 'corner':
      return `The highest tile is in a corner after ${better}, and not after ${played}.`;
    case 'room':
      return compare('Empty cells', reason.played, reason.better);
    case 'merge':
      return `Sliding ${better} merges two tiles into ${reason.tile}.`;
    case 'pairs':
      return compare('Pairs ready to merge', reason.played, reason.better);
    case 'trapped':
      return compare('Tiles walled in by larger ones', reason.played, reason.better);
  }
}
