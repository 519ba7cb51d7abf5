import { streakDays } from '../../src/app/results/daily.ts';
import { finishesOf } from '../../src/app/results/progress.ts';
import { solvesOf } from '../../src/app/results/solves.ts';
import { statisticsOf } from '../../src/app/results/statistics.ts';

/** All that Statistics and the daily game show, a line for each kind that has been played. */
export function figuresOf(tab) {
  const kinds = ['2048', 'fifteen'].flatMap((game) => [3, 4, 5, 6, 7, 8].map((size) => ({ game, size })));
  const days = Array.from({ length: 200 }, (_, day) =>
    new Date(Date.UTC(2026, 9, day)).toJSON().slice(0, 10),
  );
  const best = (mark) =>
    mark?.score ? [mark.score, mark.ms].filter((figure) => figure !== undefined).join('/') : '-';
  return kinds.flatMap((kind) => {
    const { bests, games, assisted, wonAlone, tiles } = statisticsOf(tab.results.all, kind);
    const series = kind.game === '2048' ? finishesOf(games) : solvesOf(games).map(({ ms }) => ms);
    const streak = kind.size === 4 ? days.filter(streakDays(tab, kind.game)) : [];
    const line = `${kind.game} ${kind.size}: best ${best(bests.own)}, helped ${best(bests.assisted)}, played ${games.length}, assisted ${assisted}, won ${wonAlone}, tiles [${tiles.map(({ value }) => value)}], series [${series}], streak [${streak}]`;
    return games.length > 0 || streak.length > 0 ? line : [];
  });
}
