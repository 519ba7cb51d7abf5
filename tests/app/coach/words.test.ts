import { expect, it } from 'vitest';
import { wordsOfHint } from '../../../src/app/coach/hintWords.ts';
import { riskOf, wordsOfVerdict } from '../../../src/app/coach/verdictWords.ts';

const verdict = (facts) => ({ played: 'left', better: 'down', basis: 'safety', habit: null, ...facts });
const danger = (played, better, within = 1) => ({ reasons: [{ kind: 'danger', within, played, better }] });

it.each([
  [
    danger(0.1, 0),
    'Left risked losing',
    'This move’s chance of ending the game at once was 10%. Down was safe.',
  ],
  [danger(1, 0), 'Left risked losing', 'This move was sure to end the game. Down was safe.'],
  [
    danger(0.999, 0.5, 3),
    'Left risked losing',
    'This move’s chance of ending the game within 3 moves was 99%. Down was safer.',
  ],
  [
    { habit: 'trap', reasons: [{ kind: 'pairs' }] },
    'Left walked into a trap',
    'One new tile could block all three of your usual swipes. Down was safer.',
  ],
  [
    { exception: 'side', reasons: [{ kind: 'room' }] },
    'Left cost you room',
    'This was the time to swipe down.',
  ],
  [{ basis: undefined, loss: 2 }, 'Left led to 2 extra moves', 'Down was better.'],
])('words a verdict with %j', (facts, headline, detail) => {
  expect(wordsOfVerdict(verdict(facts))).toEqual({ headline, detail });
  expect(riskOf(verdict(facts))).not.toMatch(/down/i);
});

it.each([
  [{ purpose: { kind: 'merge', tile: 32, nextTo: 32 } }, 'Merges the 16s, next to your 32.'],
  [
    { purpose: { kind: 'room' }, caveat: 'fallback' },
    'Merges small tiles to make room. This comes from a simpler coach.',
  ],
])('words a hint with %j', (facts, detail) => {
  expect(wordsOfHint({ direction: 'up', caveat: null, ...facts })).toEqual({ headline: 'Up', detail });
});
