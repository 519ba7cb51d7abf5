import { say } from '../text/firstWords.ts';
import { type Kind, traitsOf } from './gameTraits.ts';

export function gameName(kind: Pick<Kind, 'game'>): string {
  return say(traitsOf(kind).words.title);
}

/** "Fifteen 4×4". */
export function kindName(kind: Kind): string {
  return say('game.kind', { game: gameName(kind), size: kind.size });
}

/** "1,200 points", or "80 moves". */
export function scoreText(kind: Pick<Kind, 'game'>, count: number): string {
  return say(traitsOf(kind).words.scoreCount, { count });
}
