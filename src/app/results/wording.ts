import type { Result } from '../../storage/result.ts';
import type { Mark } from '../../storage/savedGame.ts';
import { formatHundredths, formatTime } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { gameName, scoreText } from '../gameNames.ts';
import { type Kind, traitsOf } from '../gameTraits.ts';

/** "1,200 points, highest tile 128", or "80 moves, 41.27". */
export function markText(kind: Kind, { score: count, tile, ms }: Mark, isAssisted = false): string {
  const score = scoreText(kind, count);
  const timed = ms === undefined ? score : say('daily.resultWithTime', { score, time: formatHundredths(ms) });
  const result = tile ? say('daily.resultWithTile', { score, tile }) : timed;
  return isAssisted ? say('daily.assistedResult', { result }) : result;
}

export function decisionText(result: Result): string {
  const { decided } = result;
  return decided ? markText(result, decided, decided.isAssisted) : say('statistics.abandoned');
}

export function outcomeText(result: Result): string {
  const { outcome, ms } = result.decided ?? {};
  if (outcome !== 'win') return say(outcome ? 'history.lost' : 'history.unfinished');
  return ms === undefined
    ? say(traitsOf(result).words.won)
    : say('history.solvedIn', { time: formatTime(ms) });
}

export function dailyBoast(result: Result, count: number): string {
  return say('daily.boast', {
    game: gameName(result),
    date: result.daily,
    result: decisionText(result),
    count,
  });
}
