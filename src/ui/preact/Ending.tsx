import { ChevronRight, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isCoachDownloading } from '../../app/coach/client.ts';
import { HABIT_WORDS } from '../../app/coach/verdictWords.ts';
import { obey } from '../../app/commands.ts';
import { FIRST_KIND, isSameKind, traitsOf } from '../../app/gameTraits.ts';
import { learnHabit } from '../../app/lessons/learn.ts';
import { habitReportOf, tallyHabits } from '../../app/replay/habitReport.ts';
import { type Review, reviewOf } from '../../app/replay/review.ts';
import { openReview } from '../../app/replay/watch.ts';
import { wholePercent } from '../../app/results/accuracy.ts';
import { achievementsOf, type Figure } from '../../app/results/achievements.ts';
import { type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { formatNumber, formatShare } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import { shareResult } from '../device/shareResult.ts';
import { styleOfTile } from '../plain/table.ts';
import { IconButton } from './buttons.tsx';
import { usePage } from './context.tsx';
import { Icon } from './Icon.tsx';
import { usePar } from './usePar.ts';

/** What a game that is over adds to its score or its time. */
export function Ending(): VNode | null {
  const { play, results } = usePage();
  const notes = play.notes.value;
  const { session } = play.game.value;
  // What is a best cannot be told before the history has been read.
  if (!notes || session.canMove || !results.isLoaded) return null;
  return <Result key={notes.id} game={{ session, notes }} />;
}

function accuracyOf({ state, summary }: Review): Figure | null {
  if (state.value === 'stopped') return null;
  const shown = state.value === 'done' ? formatShare(wholePercent(summary.value.accuracy) / 100) : '…';
  // A stand-in finds so little that its figure is no news.
  return summary.value.caveat === 'fallback' ? null : [shown, say('ending.accuracy')];
}

function extraMovesOf({ state, summary }: Review): Figure | null {
  if (state.value === 'stopped') return null;
  const count = summary.value.moves?.wasted ?? 0;
  return [state.value === 'done' ? formatNumber(count) : '…', say('review.extraMoves', { count })];
}

function Result({ game }: { game: SavedGame }): VNode {
  const page = usePage();
  const { navigation, playing } = page;
  const { session, notes } = game;
  const { cursor, header } = session;
  const head = useRef<HTMLParagraphElement>(null);
  const review = useMemo(() => (cursor > 0 ? reviewOf(page, game) : null), [page, session, cursor]);
  useEffect(() => {
    // Nobody has asked for this one, so its failure is told only when they do.
    review?.finished.catch(console.warn);
    return () => navigation.isHome && review?.cancel();
  }, [review, navigation]);
  useEffect(() => {
    // The keyboard has Space for this.
    const dealNext = ({ target }: Event): unknown =>
      (target as Element).closest('button') ?? obey(page, 'next');
    const words = head.current?.closest('.words');
    words?.addEventListener('click', dealNext);
    return () => words?.removeEventListener('click', dealNext);
  }, [page]);

  const par = usePar(header.game, notes.daily);
  const { news, effort, comparison } = achievementsOf(summaryOf(game), session.ms, page);
  const figures = [
    effort,
    review && (session.rules.refill ? accuracyOf(review) : extraMovesOf(review)),
    par ? ([formatNumber(par), say('ending.par')] as const) : comparison,
  ];
  const tile = traitsOf(header).markOf(session)?.tile;
  return (
    <>
      <p class="ending-head" ref={head} role="status" data-new={!!news}>
        {news || say('ending.name') + (header.assisted ? ` · ${say('play.assisted')}` : '')}
        {tile && (
          <span
            class="ending-tile"
            role="img"
            aria-label={say('ending.highestTile', { tile })}
            style={styleOfTile(tile, page.lookOf.value(tile, [1, 1]))}
          >
            <span>{tile}</span>
          </span>
        )}
      </p>
      <dl class="figures-row">
        {figures.map((figure, index) => (
          <div key={figure?.[1] ?? index}>
            {figure && <dt>{figure[1]}</dt>}
            {figure && <dd>{figure[0]}</dd>}
          </div>
        ))}
      </dl>
      {playing.takesNext ? (
        <p class="ending-aside">{say('ending.dealAgain')}</p>
      ) : (
        review && <Next game={game} review={review} />
      )}
      <div class="actions">
        <IconButton icon={Share2} label={say('ending.share')} onClick={() => shareResult(page, game)} />
        <button type="button" class="pill" disabled={cursor === 0} onClick={() => openReview(page, game)}>
          {say('review.name')}
        </button>
      </div>
    </>
  );
}

function findingOf({ state, summary }: Review): string | null {
  if (state.value === 'working')
    return say(isCoachDownloading.value ? 'coach.downloading' : 'ending.reviewing');
  const { turningPoints, counts, caveat, method } = summary.value;
  if (state.value === 'stopped') return null;
  if (method) return say('ending.measured', { method });
  const count = turningPoints.filter(({ grade }) => grade !== 'inaccuracy').length;
  if (count > 0) return say('ending.decided', { count });
  return caveat !== 'fallback' && counts.inaccuracy + counts.mistake + counts.blunder === 0
    ? say('ending.clean')
    : null;
}

/** The habit to learn next, or else what the review found. */
function Next({ game: { session, notes }, review }: { game: SavedGame; review: Review }): VNode | null {
  const page = usePage();
  // The ending of a retry or an import is about that game alone.
  const hasHabits = isSameKind(session.header, FIRST_KIND) && !notes.retry && !notes.imported;
  useEffect(() => {
    if (hasHabits) tallyHabits(page).catch(console.warn);
  }, [page, hasHabits]);
  const next = hasHabits && habitReportOf(page)?.next;
  const finding = findingOf(review);
  if (!next) return finding ? <p class="ending-aside">{finding}</p> : null;
  return (
    <button type="button" class="link-card points-along" onClick={() => learnHabit(page, next)}>
      <span>
        <strong>{say(HABIT_WORDS[next].next)}</strong>
      </span>
      <Icon icon={ChevronRight} />
    </button>
  );
}
