import { afterEach, expect, it, vi } from 'vitest';
import { Viewer } from '../../../src/app/replay/viewer.ts';
import { sessionOfSetup } from '../../../src/app/sandbox.ts';

afterEach(() => vi.useRealTimers());

it('replays a timed solve at its own pace, and its clock runs between moves', () => {
  vi.useFakeTimers();
  const session = sessionOfSetup({
    game: 'fifteen',
    grid: [
      [1, 2, 3],
      [4, 5, 6],
      [0, 7, 8],
    ],
  });
  session.play({ direction: 'left', count: 1 }, 100);
  session.play({ direction: 'left', count: 1 }, 2910);
  const viewer = new Viewer({ session, notes: {} });
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return [viewer.cursor.value, viewer.ms, viewer.isRunning.value];
  };
  viewer.toggle();
  expect([after(99), after(811)]).toEqual([
    [0, 99, true],
    [1, 910, true],
  ]);
  viewer.cycleSpeed();
  expect([after(999), after(1)]).toEqual([
    [1, 2908, true],
    [2, 2910, false],
  ]);
});
