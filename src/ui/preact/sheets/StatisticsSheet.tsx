import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { kindName } from '../../../app/gameNames.ts';
import { GAMES, type Kind, traitsOf } from '../../../app/gameTraits.ts';
import { type Statistics, statisticsOf } from '../../../app/results/statistics.ts';
import { SIZES } from '../../../engine/header.ts';
import type { Mark, Summary } from '../../../storage/savedGame.ts';
import { details } from '../../../text/firstWords.ts';
import { formatNumber, formatShare, formatTime } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { usePage } from '../context.tsx';
import { Segmented } from '../Segmented.tsx';

export function StatisticsSheet(): VNode {
  const { play, savedGames } = usePage();
  const kind = useSignal(play.kind);
  const statistics = statisticsOf(savedGames.summaries?.values() ?? [], kind.value);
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
        <>
          <Figures kind={kind.value} statistics={statistics} />
          {statistics.games.length > 0 && <RecentResults games={statistics.games.slice(-20)} />}
          {statistics.tiles.length > 0 && <HighestTiles kind={kind.value} statistics={statistics} />}
          <p class="aside">{say('statistics.uncounted')}</p>
        </>
      )}
    </>
  );
}

interface Props {
  readonly kind: Kind;
  readonly statistics: Statistics;
}

function Figures({ kind, statistics: { bests, games, alone, wonAlone, assisted } }: Props): VNode {
  const score = (mark?: Mark): string => (mark ? formatNumber(mark.score) : '–');
  const time = (mark?: Mark): string => (mark?.ms === undefined ? '–' : formatTime(mark.ms));
  const { words, isTimed } = traitsOf(kind);
  const measures: [string, typeof score][] = [[say(words.bestScore), score]];
  if (isTimed) measures.unshift([say('game.bestTime'), time]);
  const figures = [
    ...measures.flatMap(([figure, format]) => [
      [figure, format(bests.own)],
      [say('statistics.assistedFigure', { figure }), format(bests.assisted)],
    ]),
    [
      say(assisted > 0 ? 'statistics.playedAssisted' : 'statistics.played', { count: assisted }),
      formatNumber(games.length),
    ],
    [say('statistics.winRate'), formatShare(wonAlone / Math.max(1, alone))],
  ];
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div class="card" key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function RecentResults({ games }: { games: readonly Summary[] }): VNode {
  const highest = Math.max(1, ...games.map(({ score }) => score));
  const figure = say(traitsOf((games[0] as Summary).header).words.score);
  const spoken = details(games.map(({ score }) => String(score)));
  return (
    <section>
      <h3>{say('statistics.recent')}</h3>
      <div
        class="card bars"
        role="img"
        aria-label={say('statistics.recentSpoken', { figure, results: spoken })}
      >
        {games.map(({ id, score, header }) => (
          <span
            key={id}
            data-assisted={!!header.assisted}
            style={{ height: `${(100 * score) / highest}%` }}
          />
        ))}
      </div>
      <p class="aside">{say('statistics.recentKey', { figure, highest: formatNumber(highest) })}</p>
    </section>
  );
}

function HighestTiles({
  kind,
  statistics: {
    tiles,
    games: { length: played },
  },
}: Props): VNode {
  const theme = usePage().theme.value;
  return (
    <section>
      <h3>{say('statistics.highestTiles')}</h3>
      <ul class="highest-tiles">
        {tiles.map(({ value, games }) => {
          const { fill, ink } = traitsOf(kind).palette(value, [1, 1], kind.size, theme);
          return (
            <li key={value}>
              <strong style={{ background: fill, color: ink }}>{value}</strong>
              <progress value={games} max={played} aria-label={say('statistics.reached', { tile: value })} />
              <span>{say('history.count', { count: games })}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
