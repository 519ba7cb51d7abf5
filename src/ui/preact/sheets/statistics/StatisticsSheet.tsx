import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { kindName } from '../../../../app/gameNames.ts';
import { GAMES, type Kind, traitsOf } from '../../../../app/gameTraits.ts';
import { standingOf } from '../../../../app/results/history.ts';
import { solvesOf } from '../../../../app/results/solves.ts';
import { type Statistics, statisticsOf } from '../../../../app/results/statistics.ts';
import { SIZES } from '../../../../engine/header.ts';
import type { Mark } from '../../../../storage/savedGame.ts';
import { sentences } from '../../../../text/firstWords.ts';
import { formatHundredths, formatNumber, formatShare } from '../../../../text/numbers.ts';
import { say } from '../../../../text/words.ts';
import { usePage } from '../../context.tsx';
import { Segmented } from '../../Segmented.tsx';
import { BarChart } from './BarChart.tsx';
import { type Figure, Solves, solveFigures } from './SolveFigures.tsx';

export function StatisticsSheet(): VNode {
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
        <Results kind={kind.value} statistics={statistics} />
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

function Results({ kind, statistics }: Props): VNode {
  const { bests, games, assisted, alone, wonAlone, tiles } = statistics;
  const { isTimed } = traitsOf(kind);
  const solves = isTimed ? solvesOf(games) : [];
  // A figure that has nothing to say yet is left out.
  const figures: Figure[] = [
    ...bestFigures(kind, bests.own),
    ...solveFigures(solves),
    [
      say(assisted > 0 ? 'statistics.playedAssisted' : 'statistics.played', { count: assisted }),
      formatNumber(games.length),
    ],
    ...(wonAlone > 0
      ? [[say('statistics.winRate'), formatShare(Math.max(0.01, wonAlone / alone))] as const]
      : []),
    ...bestFigures(kind, bests.assisted).map(
      ([figure, value]): Figure => [say('statistics.assistedFigure', { figure }), value],
    ),
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div class="card" key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <BarChart
        title={say(isTimed ? 'statistics.times' : 'statistics.scores')}
        games={games}
        valueFor={(game) => standingOf(game)?.[isTimed ? 'ms' : 'score'] || undefined}
        format={isTimed ? formatHundredths : formatNumber}
      />
      <BarChart
        title={say('statistics.accuracy')}
        games={games}
        valueFor={({ findings }) => findings?.accuracy}
        format={(percent) => formatShare(percent / 100)}
        most={100}
      />
      {tiles.length > 0 && <HighestTiles kind={kind} statistics={statistics} />}
      <Solves solves={solves} />
      <p class="aside">
        {sentences(assisted > 0 && say('statistics.aboutAssisted'), say('statistics.uncounted'))}
      </p>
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
