import { expect } from 'vitest';

export function withSortedResults(backup) {
  return { ...backup, results: backup.results.toSorted((a, b) => a.id.localeCompare(b.id)) };
}

/** What a backup of today must hold of an earlier one: all of it, with each counted game's facts as a result. */
export function asVersion3({ progress = {}, ...earlier }) {
  const results = earlier.games
    .filter(({ notes, moves }) => !notes.imported && moves.length > 0)
    .map(({ notes: { id, peaks } }) => {
      const accuracy = progress[`accuracy/${id}`]?.percent;
      const scores = Object.entries(peaks).map(([rank, { score }]) => [
        rank,
        expect.objectContaining({ score }),
      ]);
      return expect.objectContaining({
        id,
        peaks: Object.fromEntries(scores),
        ...(accuracy && { findings: { accuracy } }),
      });
    });
  return {
    ...earlier,
    version: 3,
    progress: Object.fromEntries(Object.entries(progress).filter(([key]) => !key.startsWith('accuracy/'))),
    results: expect.arrayContaining(results),
  };
}
