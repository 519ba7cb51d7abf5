import { expect, it } from 'vitest';
import { explain, explainHint, explainRisk } from '../../../src/app/coach/explanation.ts';

const verdict = (reason, facts) => ({
  played: 'left',
  better: 'down',
  basis: 'safety',
  safety: 0.42,
  bestSafety: 0.78,
  reasons: [reason],
  ...facts,
});
const danger = (played, better) => verdict({ kind: 'danger', within: 5, played, better });

it.each([
  [0.61, 0.12, 'After left, 6 games in 10 end within 5 moves. After down, 1 in 10.'],
  [1, 0, 'After left, 10 games in 10 end within 5 moves. After down, none.'],
  [0.97, 0.5, 'After left, 97 games in 100 end within 5 moves. After down, 50 in 100.'],
  [0.1, 0.002, 'After left, 10 games in 100 end within 5 moves. After down, 1 in 100.'],
])('gives a danger of %d beside %d, and rounds none to a certainty', (played, better, words) => {
  expect(explain(danger(played, better))).toBe(words);
});

it('gives the stakes before a reason that has none of its own', () => {
  expect(explain(verdict({ kind: 'room', played: 1, better: 3 }))).toBe(
    'After left, a steady player lasts 100 more moves in 4 games out of 10. After down, 8 in 10. After left, 1 cell is empty. After down, 3.',
  );
});

it.each([danger(0.6, 0.1), verdict({ kind: 'corner' }), verdict({ kind: 'merge', tile: 64 })])(
  'tells a risk without the answer',
  (move) => {
    expect([explainRisk(move).includes('left'), explainRisk(move).includes('down')]).toEqual([true, false]);
  },
);

it.each([
  [{ aim: { tiles: [3, 4] } }, 'Hint: move up. Bring 3 and 4 in together.'],
  [{ caveat: 'fallback' }, 'Hint: move up. This comes from a simpler coach.'],
])('words a hint with %j', (facts, words) => {
  expect(explainHint({ direction: 'up', caveat: null, ...facts })).toBe(words);
});
