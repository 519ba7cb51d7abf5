import { expect } from 'vitest';
import { backUp } from '../../src/app/files/backUp.ts';
import { figuresOf } from './figures.ts';
import { testText } from './files.ts';

/** What the release that wrote each fixture, or the next, showed for it. */
const FIGURES = {
  '1': [
    '2048 4: best 4, helped -, played 1, assisted 0, won 0, tiles [4], series [], streak []',
    '2048 6: best 4524, helped 4524, played 1, assisted 1, won 0, tiles [512], series [], streak []',
    'fifteen 5: best -, helped -, played 1, assisted 0, won 0, tiles [], series [], streak []',
  ],
  '2': [
    '2048 4: best 1588, helped 1260, played 1, assisted 0, won 0, tiles [128], series [1588], streak [2026-12-25,2026-12-26]',
    'fifteen 3: best -, helped -, played 1, assisted 1, won 0, tiles [], series [], streak []',
  ],
  '3': [
    '2048 3: best 96, helped -, played 1, assisted 0, won 0, tiles [16], series [96], streak []',
    '2048 4: best 2960, helped -, played 1, assisted 0, won 0, tiles [256], series [2960], streak [2026-12-29]',
    'fifteen 3: best -, helped -, played 2, assisted 1, won 0, tiles [], series [Infinity], streak []',
  ],
  '4': [
    '2048 3: best 24, helped 56, played 1, assisted 1, won 0, tiles [8], series [], streak []',
    '2048 4: best 2944, helped -, played 1, assisted 0, won 0, tiles [256], series [2944], streak [2027-01-02]',
    'fifteen 3: best 36/17500, helped -, played 2, assisted 0, won 1, tiles [], series [Infinity,17500], streak []',
  ],
};

/** Every game, move, setting and figure of a version's fixture is on this device. */
export async function expectWhole(tab, version) {
  const {
    games,
    preferences,
    progress = {},
  } = JSON.parse(testText(`fixtures/storage/backup-v${version}.json`));
  const now = JSON.parse((await backUp(tab)).text);
  const kept = ({ notes: { id, imported, daily, elapsed, updatedAt }, ...game }) => ({
    ...game,
    id,
    imported,
    daily,
    elapsed,
    updatedAt,
  });
  const byId = (a, b) => a.id.localeCompare(b.id);
  expect(now.games.map(kept).sort(byId)).toEqual(games.map(kept).sort(byId));
  expect(now.preferences).toMatchObject(preferences);
  expect(Object.keys(now.progress).sort()).toEqual(
    Object.keys(progress)
      .filter((key) => !/^(accuracy|streak)/.test(key))
      .sort(),
  );
  expect(figuresOf(tab)).toEqual(FIGURES[version]);
}
