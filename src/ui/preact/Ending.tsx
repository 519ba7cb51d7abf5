import { ChevronRight, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isCoachDownloading } from '../../app/coach/client.ts';
import { obey } from '../../app/commands.ts';
import { traitsOf } from '../../app/gameTraits.ts';
import { courseOf } from '../../app/lessons/learn.ts';
import { nextStep, takeStep } from '../../app/lessons/path.ts';
import { habitInGame, titleOf } from '../../app/lessons/stepWords.ts';
import { habitReportOf, tallyHabits } from '../../app/replay/habitReport.ts';
import { type Review, reviewOf } from '../../app/replay/review.ts';
import { whyLost } from '../../app/replay/reviewWords.ts';
import { openReview } from '../../app/replay/watch.ts';
import { achievementsOf, type Figure } from '../../app/results/achievements.ts';
import type { Session } from '../../engine/session.ts';
import { type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { formatNumber } from '../../text/numbers.ts';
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

/** Slips, or Fifteen's extra moves. */
function faultsOf({ state, summary }: Review, { rules }: Session): Figure | null {
  const { slips, tiles, caveat } = summary.value;
  // A stand-in finds so little that its figure is no news.
  if (state.value === 'stopped' || caveat === 'fallback') return null;
  const count = slips ?? tiles?.wasted ?? 0;
  return [
    state.value === 'done' ? formatNumber(count) : '…',
    say(rules.refill ? 'ending.slips' : 'review.extraMoves', { count }),
  ];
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
  const { news, isFirstWin, isOwn, effort, comparison } = achievementsOf(summaryOf(game), page);
  const isFirstSolve = isFirstWin && traitsOf(header).isTimed;
  const figures = [
    effort,
    review && !isFirstSolve ? faultsOf(review, session) : null,
    par ? ([formatNumber(par), say('ending.par')] as const) : comparison,
  ];
  const tile = traitsOf(header).markOf(session).tile;
  return (
    <>
      <p class="ending-head" ref={head} role="status" data-new={!!news}>
        {news || say('ending.name') + (isOwn ? '' : ` · ${say('play.assisted')}`)}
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
        review && <Next game={game} review={review} isQuiet={isFirstSolve} />
      )}
      <div class="actions">
        <IconButton icon={Share2} label={say('history.share')} onClick={() => shareResult(page, game)} />
        <button type="button" class="pill" disabled={cursor === 0} onClick={() => openReview(page, game)}>
          {say('review.name')}
        </button>
      </div>
    </>
  );
}

function findingOf(session: Session, review: Review): string | null {
  const { state, summary } = review;
  if (state.value === 'working')
    return say(isCoachDownloading.value ? 'coach.downloading' : 'ending.reviewing');
  const { caveat, method } = summary.value;
  if (state.value === 'stopped' || caveat === 'fallback') return null;
  return method ? say('ending.measured', { method }) : whyLost(session, review);
}

/** What the review found, and the one next step. */
function Next({ game, review, isQuiet }: { game: SavedGame; review: Review; isQuiet: boolean }): VNode {
  const page = usePage();
  const { header } = game.session;
  const { hasHabits } = courseOf(header.game);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (hasHabits)
      tallyHabits(page).catch((error) => {
        console.warn(error);
        setHasFailed(true);
      });
  }, [page, hasHabits]);
  const finding = !isQuiet && findingOf(game.session, review);
  // The step depends on how this game's habits went.
  if (hasHabits && !hasFailed && !habitReportOf(page))
    return <p class="ending-aside">{say('ending.reviewing')}</p>;
  const step = nextStep(page, header.game);
  const went = habitInGame(page, step, summaryOf(game));
  return (
    <>
      {finding && <p class="ending-aside finding">{finding}</p>}
      <button type="button" class="link-card points-along" onClick={() => takeStep(page, step)}>
        <span>
          <strong>{say('learn.nextIs', { title: titleOf(step) })}</strong> {went && <small>{went}</small>}
        </span>
        <Icon icon={ChevronRight} />
      </button>
    </>
  );
}
