import type { Summary } from '../../storage/savedGame.ts';
import { details } from '../../text/firstWords.ts';
import { say } from '../../text/words.ts';
import { tallyOfResult } from '../coach/approach.ts';
import { courseOf, type Learner } from './learn.ts';
import type { Step } from './path.ts';

/** What the step is, as a heading or on a card. */
export function titleOf({ kind, lesson, game, size }: Step): string {
  if (lesson) return say(lesson.title);
  const title = say(kind === 'coached' ? 'play.withCoach' : 'play.alone');
  return courseOf(game).hasHabits ? title : details([title, say('game.size', { size })]);
}

/** How the habit being learnt went in one game, once that has been counted. */
export function habitInGame({ results }: Learner, { habit }: Step, game: Summary): string {
  const count = habit && tallyOfResult(results.of(game))?.counts[habit];
  return count?.chances ? say('path.went', { habit, kept: count.kept, chances: count.chances }) : '';
}
