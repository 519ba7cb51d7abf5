import { expect, it } from 'vitest';
import { momentOf, samplesOf } from '../../src/input/places.ts';

it('takes the present for an event that is stamped 0', () => {
  const before = performance.now();
  expect(momentOf({ timeStamp: 0 })).toBeGreaterThanOrEqual(before);
  expect(momentOf({ timeStamp: 12 })).toBe(12);
});

it("gives coalesced samples their event's pointer", () => {
  const sample = { pointerId: 0, clientX: 1, clientY: 2, timeStamp: 3 };
  expect(samplesOf({ pointerId: 7, getCoalescedEvents: () => [sample] })).toEqual([
    { ...sample, pointerId: 7 },
  ]);
});
