import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { GAMES, type Kind, traitsOf } from '../../../app/gameTraits.ts';
import { type Statistics, statisticsOf } from '../../../app/results/statistics.ts';
import { SIZES } from '../../../engine/header.ts';
import type { Mark, Summary } from '../../../storage/savedGame.ts';
import { counted, formatNumber, formatTime, kindName } from '../../../text/numbers.ts';
import { usePage } from '../context.tsx';
import { Segmented } from '../Segmented.tsx';

export function StatisticsSheet(): VNode {
  const { play, savedGames } = usePage();
  const kind = useSignal(play.kind);
  const statistics = statisticsOf(savedGames.summaries?.values() ?? [], kind.value);
  return (
    <>
      <Segmented
        label="Game"
        options={GAMES.map(({ game, title }) => [game, title])}
        chosen={kind.value.game}
        onChoose={(game) => (kind.value = { ...kind.value, game })}
      />
      <Segmented
        label="Size"
        options={SIZES.map((size) => [size, `${size}×${size}`])}
        chosen={kind.value.size}
        onChoose={(size) => (kind.value = { ...kind.value, size })}
      />
      {statistics.played === 0 ? (
        <p class="empty">You have not played {kindName(kind.value)} yet.</p>
      ) : (
        <>
          <Figures kind={kind.value} statistics={statistics} />
          {statistics.recent.length > 0 && <RecentResults games={statistics.recent} />}
          {statistics.tiles.length > 0 && <HighestTiles kind={kind.value} statistics={statistics} />}
          <p class="aside">Imported and deleted games are not counted.</p>
        </>
      )}
    </>
  );
}

interface Props {
  readonly kind: Kind;
  readonly statistics: Statistics;
}

function Figures({ kind, statistics: { bests, played, won, assisted } }: Props): VNode {
  const score = (mark?: Mark): string => (mark ? formatNumber(mark.score) : '–');
  const time = (mark?: Mark): string => (mark?.ms === undefined ? '–' : formatTime(mark.ms));
  const measures: [string, typeof score][] = traitsOf(kind.game).isRace
    ? [
        ['Best time', time],
        ['Fewest moves', score],
      ]
    : [['Best score', score]];
  const figures = [
    ...measures.flatMap(([label, format]) => [
      [label, format(bests.own)],
      [`${label}, assisted`, format(bests.assisted)],
    ]),
    [assisted > 0 ? `Played (${formatNumber(assisted)} assisted)` : 'Played', formatNumber(played)],
    ['Win rate', `${Math.round((100 * won) / played)}%`],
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
  const { scoreLabel } = traitsOf(games[0]?.header.game);
  const spoken = games.map(({ score, header }) => `${score}${header.assisted ? ' assisted' : ''}`).join(', ');
  return (
    <section>
      <h3>Recent results</h3>
      <div class="card bars" role="img" aria-label={`${scoreLabel}, the oldest first: ${spoken}`}>
        {games.map(({ id, score, header }) => (
          <span
            key={id}
            data-assisted={!!header.assisted}
            style={{ height: `${(100 * score) / highest}%` }}
          />
        ))}
      </div>
      <p class="aside">
        {scoreLabel}, up to {formatNumber(highest)}, the latest on the right. Hollow bars are assisted games.
      </p>
    </section>
  );
}

function HighestTiles({ kind, statistics: { tiles, played } }: Props): VNode {
  const theme = usePage().theme.value;
  return (
    <section>
      <h3>Highest tiles</h3>
      <ul class="highest-tiles">
        {tiles.map(({ value, games }) => {
          const { fill, ink } = traitsOf(kind.game).palette(value, [1, 1], kind.size, theme);
          return (
            <li key={value}>
              <strong style={{ background: fill, color: ink }}>{value}</strong>
              <progress value={games} max={played} aria-label={`Games that reached ${value} and no more`} />
              <span>{counted(games, 'game')}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
