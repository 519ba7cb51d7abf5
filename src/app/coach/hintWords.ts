// A hint in a player's words: the move and what it does, or a step of Fifteen and its next move.

import type { Direction } from '../../board/direction.ts';
import type { MoveAim } from '../../coach/2048/corner/aim.ts';
import type { Home } from '../../coach/2048/corner/home.ts';
import type { Hint } from '../../coach/adviser.ts';
import type { NamedStep } from '../../coach/fifteen/method.ts';
import { sentences } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';

/** What the coach says: a few words in bold, and a sentence or two. */
export interface Words {
  /** A small line above them. */
  readonly label?: string;
  readonly headline: string;
  readonly detail: string;
}

const CAVEATS = { fallback: 'coach.simpler', quick: 'coach.quick', inexact: 'coach.inexact' } as const;

const STEPS = {
  home: ['step.home', 'step.homeHow'],
  clear: ['step.clear', 'step.clearHow'],
  park: ['step.park', 'step.parkHow'],
  join: ['step.join', 'step.joinHow'],
  turn: ['step.turn', 'step.turnHow'],
  circle: ['step.circle', 'step.circleHow'],
} as const;

/** A direction at the head of a sentence. */
export function moveName(direction: Direction): string {
  return say('coach.move', { direction });
}

export function homeText({ side, end }: Home): string {
  const [upright, across] = side === 'up' || side === 'down' ? [side, end] : [end, side];
  return say('coach.home', { side, corner: `${upright}_${across}` });
}

export function caveatText(caveat: Hint['caveat']): string {
  return caveat ? say(CAVEATS[caveat]) : '';
}

function aimText(aim: MoveAim): string {
  switch (aim.kind) {
    case 'only':
      return say('hint.only');
    case 'merge':
      return say(aim.nextTo ? 'hint.mergeBeside' : 'hint.merge', {
        half: aim.tile / 2,
        tile: aim.tile,
        other: aim.nextTo,
      });
    case 'corner':
      return say('hint.corner', aim);
    case 'fill':
      return say('hint.fill', aim);
    case 'pair':
      return say('hint.pair', aim);
    case 'room':
      return say('hint.room');
    case 'keep':
      return say('hint.keep', aim);
    case 'slide':
      return say('hint.slide', aim);
  }
}

/** A step of Fifteen by rows, without its move. */
export function wordsOfStep({ kind, tiles: [tile = 0, other = 0, third] }: NamedStep): Words {
  const values = { tile, other, third, line: Math.abs(tile - other) === 1 ? 'row' : 'column' };
  const [headline, detail] = STEPS[kind];
  return { headline: say(headline, values), detail: say(detail, values) };
}

export function wordsOfHint({ direction, aim, step, tile, caveat, home, leaving }: Hint): Words {
  if (step) {
    const { headline, detail } = wordsOfStep(step);
    return { headline, detail: sentences(say('step.slide', { tile, direction }), detail) };
  }
  return {
    label: home && homeText(home),
    headline: moveName(direction),
    detail: sentences(leaving && say('hint.leaving', { leaving }), aim && aimText(aim), caveatText(caveat)),
  };
}
