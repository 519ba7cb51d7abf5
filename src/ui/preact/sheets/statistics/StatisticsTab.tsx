import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { kindName } from '../../../../app/gameNames.ts';
import { GAMES, type Kind, traitsOf } from '../../../../app/gameTraits.ts';
import {
  barOf,
  finishesOf,
  GAMES_FOR_TREND,
  RECENT_GAMES,
  recentAverage,
  type Trend,
  trendOf,
} from '../../../../app/results/progress.ts';
import { solvesOf } from '../../../../app/results/solves.ts';
import { type Statistics, statisticsOf } from '../../../../app/results/statistics.ts';
import { SIZES } from '../../../../engine/header.ts';
import type { Mark } from '../../../../storage/fact.ts';
import { sentences } from '../../../../text/firstWords.ts';
import { formatHundredths, formatNumber, formatShare } from '../../../../text/numbers.ts';
import { say } from '../../../../text/words.ts';
import { usePage } from '../../context.tsx';
import { Segmented } from '../../Segmented.tsx';
import { BarChart } from './BarChart.tsx';
import { averageFigures, type Figure, Solves, speedFigure } from './SolveFigures.tsx';

export function StatisticsTab(): VNode {
  const { play, results } = usePage();
  const kind = useSignal(play.kind);
  const statistics = statisticsOf(results.all, kind.value);
  return (
    <>
      <Segmented
        label={say('play.game')}
        options={GAMES.map(({ game, words }) => [game, say(words.title)])}
        chosen={kind.value.game}
        onChoose={(game) => (kind.value = { ...kind.value, game })}
      />
      <Segmented
        label={say('statistics.size')}
        options={SIZES.map((size) => [size, say('game.size', { size })])}
        chosen={kind.value.size}
        onChoose={(size) => (kind.value = { ...kind.value, size })}
      />
      {statistics.games.length === 0 ? (
        <p class="empty">{say('statistics.empty', { kind: kindName(kind.value) })}</p>
      ) : (
        <Results key={`${kind.value.game}/${kind.value.size}`} kind={kind.value} statistics={statistics} />
      )}
    </>
  );
}

interface Props {
  readonly kind: Kind;
  readonly statistics: Statistics;
}

function bestFigures(kind: Kind, mark: Mark | undefined): Figure[] {
  if (!mark?.score) return [];
  const score: Figure = [say(traitsOf(kind).words.bestScore), formatNumber(mark.score)];
  return mark.ms === undefined ? [score] : [[say('game.bestTime'), formatHundredths(mark.ms)], score];
}

/** The most telling first. A figure that has nothing to say yet is left out. */
function figuresOf({ kind, statistics }: Props): Record<'large' | 'row' | 'list', Figure[]> {
  const { bests, games, assisted, alone, wonAlone } = statistics;
  const { isTimed } = traitsOf(kind);
  const solves = isTimed ? solvesOf(games) : [];
  const [solveAverage, ...otherAverages] = averageFigures(solves);
  const average = isTimed ? undefined : recentAverage(finishesOf(games));
  const present = (figures: (Figure | false | undefined)[]): Figure[] => figures.filter((figure) => !!figure);
  const leading = present([
    average === undefined ? solveAverage : [say('statistics.recentAverage'), formatNumber(average)],
    ...bestFigures(kind, bests.own),
    [say('statistics.played'), formatNumber(games.length)],
    wonAlone > 0 && [say('statistics.winRate'), formatShare(Math.max(0.01, wonAlone / alone))],
  ]);
  const others = present([
    ...otherAverages,
    speedFigure(solves),
    assisted > 0 && [say('play.assisted'), formatNumber(assisted)],
    ...bestFigures(kind, bests.assisted).map(
      ([figure, value]): Figure => [say('statistics.assistedFigure', { figure }), value],
    ),
  ]);
  return { large: leading.slice(0, 1), row: leading.slice(1, 4), list: [...others, ...leading.slice(4)] };
}

function Figures({ figures, class: look }: { figures: readonly Figure[]; class: string }): VNode | null {
  if (figures.length === 0) return null;
  return (
    <dl class={`figures ${look}`}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function TrendWords({ trend }: { trend: Trend | null }): VNode {
  if (!trend) return <p class="aside">{say('statistics.noTrend', { games: GAMES_FOR_TREND })}</p>;
  const { games, gain } = trend;
  if (gain === 0) return <p class="aside">{say('statistics.steady', { games })}</p>;
  const values = { games, share: formatShare(Math.abs(gain)) };
  return (
    <p class="aside trend">
      {gain > 0 && <strong>{say('statistics.improving')} </strong>}
      {say(gain > 0 ? 'statistics.better' : 'statistics.worse', values)}
    </p>
  );
}

function Results({ kind, statistics }: Props): VNode {
  const { games, assisted, tiles } = statistics;
  const { isTimed } = traitsOf(kind);
  const { large, row, list } = figuresOf({ kind, statistics });
  return (
    <>
      <section>
        <Figures class="figure-large" figures={large} />
        <TrendWords trend={trendOf(finishesOf(games), isTimed)} />
      </section>
      <Figures class="figures-row" figures={row} />
      <BarChart
        title={say(isTimed ? 'statistics.times' : 'statistics.scores')}
        games={games}
        barFor={barOf}
        format={isTimed ? formatHundredths : formatNumber}
      />
      <Figures class="figure-list" figures={list} />
      {tiles.length > 0 && <HighestTiles kind={kind} statistics={statistics} />}
      {isTimed && <Solves solves={solvesOf(games)} />}
      <details>
        <summary>{say('statistics.whatCounts')}</summary>
        <p class="aside">
          {sentences(
            say(isTimed ? 'statistics.aboutAverages' : 'statistics.aboutRecent', { games: RECENT_GAMES }),
            assisted > 0 && say('statistics.aboutAssisted'),
            say('statistics.uncounted'),
          )}
        </p>
      </details>
    </>
  );
}

function HighestTiles({ kind, statistics: { tiles, games: played } }: Props): VNode {
  const lookOf = usePage().looksFor(kind);
  return (
    <section>
      <h3>{say('statistics.highestTiles')}</h3>
      <ul class="highest-tiles">
        {tiles.map(({ value, games }) => {
          const { fill, ink } = lookOf(value, [1, 1]);
          return (
            <li key={value}>
              <strong style={{ background: fill, color: ink }}>{value}</strong>
              <progress
                value={games}
                max={played.length}
                aria-label={say('statistics.reached', { tile: value })}
              />
              <span>{say('history.count', { count: games })}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
