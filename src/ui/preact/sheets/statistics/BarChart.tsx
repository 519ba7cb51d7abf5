import type { VNode } from 'preact';
import { isPlayedAlone } from '../../../../app/results/statistics.ts';
import { momentOf } from '../../../../app/saving/attempts.ts';
import type { Result } from '../../../../storage/result.ts';
import { formatShortDate } from '../../../../text/dates.ts';
import { details } from '../../../../text/firstWords.ts';
import { say } from '../../../../text/words.ts';

const MOST_BARS = 30;

interface Props {
  readonly title: string;
  /** The oldest first. */
  readonly games: readonly Result[];
  /** A game without a value has no bar. */
  valueFor(game: Result): number | undefined;
  format(value: number): string;
  /** The top of the scale, if not the highest value. */
  readonly most?: number;
}

/** One figure of the latest games, over time. */
export function BarChart({ title, games, valueFor, format, most }: Props): VNode | null {
  const bars = games
    .flatMap((game) => {
      const value = valueFor(game);
      return value === undefined ? [] : [{ game, value }];
    })
    .slice(-MOST_BARS);
  if (bars.length === 0) return null;
  const top = most ?? Math.max(1, ...bars.map(({ value }) => value));
  const dates = new Set(
    [...bars.slice(0, 1), ...bars.slice(-1)].map(({ game }) => formatShortDate(momentOf(game))),
  );
  const results = details(bars.map(({ value }) => format(value)));
  return (
    <section>
      <h3>{title}</h3>
      <div
        class="card bar-chart"
        role="img"
        aria-label={say('statistics.spoken', { figure: title, results })}
        dir="ltr"
      >
        <small>{format(top)}</small>
        <div class="bars">
          {bars.map(({ game, value }) => (
            <span
              key={game.id}
              data-assisted={!isPlayedAlone(game) && value !== game.peaks.own?.score}
              style={{ height: `${(100 * value) / top}%` }}
            />
          ))}
        </div>
        <small>{[...dates].map((date, index) => [index > 0 && ' – ', <bdi key={date}>{date}</bdi>])}</small>
      </div>
    </section>
  );
}
