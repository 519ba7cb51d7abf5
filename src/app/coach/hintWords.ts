// A hint in a player's words: the move, then what it does.
import type { Direction } from '../../board/direction.ts';
import type { MoveAim } from '../../coach/2048/corner/aim.ts';
import type { Hint } from '../../coach/adviser.ts';
import { sentences } from '../../text/firstWords.ts';
import { formatList } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';

/** What the coach says: a few words in bold, and a sentence or two. */
export interface Words {
  readonly headline: string;
  readonly detail: string;
}

const CAVEATS = { fallback: 'coach.simpler', quick: 'coach.quick', inexact: 'coach.inexact' } as const;

/** A direction at the head of a sentence. */
export function moveName(direction: Direction): string {
  return say('coach.move', { direction });
}

export function caveatText(caveat: Hint['caveat']): string {
  return caveat ? say(CAVEATS[caveat]) : '';
}

function purposeText(aim: MoveAim): string {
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

export function wordsOfHint({ direction, purpose, aim, caveat }: Hint): Words {
  const tiles = aim && formatList(aim.tiles.map(String));
  return {
    headline: moveName(direction),
    detail: sentences(
      purpose && purposeText(purpose),
      aim && say(aim.tiles.length > 1 ? 'coach.aimTogether' : 'coach.aim', { tiles }),
      caveatText(caveat),
    ),
  };
}
