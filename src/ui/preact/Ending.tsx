import { ChartLine, Share2 } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isCoachDownloading } from '../../app/coach/client.ts';
import { HABIT_WORDS } from '../../app/coach/verdictWords.ts';
import { obey } from '../../app/commands.ts';
import { scoreText } from '../../app/gameNames.ts';
import { FIRST_KIND, isSameKind } from '../../app/gameTraits.ts';
import { habitReportOf, tallyHabits } from '../../app/replay/habitReport.ts';
import { type Review, reviewOf } from '../../app/replay/review.ts';
import { openReview } from '../../app/replay/watch.ts';
import { achievementsOf } from '../../app/results/achievements.ts';
import { type SavedGame, summaryOf } from '../../storage/savedGame.ts';
import { say } from '../../text/words.ts';
import { shareResult } from '../device/shareResult.ts';
import { LabelledButton } from './buttons.tsx';
import { usePage } from './context.tsx';
import { usePar } from './usePar.ts';

const FEW_LINES = 3;

/** The card of a game that is over. */
export function Ending(): VNode | null {
  const { play, results } = usePage();
  const notes = play.notes.value;
  const { session } = play.game.value;
  // What is a best cannot be told before the history has been read.
  if (!notes || session.canMove || !results.isLoaded) return null;
  return <Card key={notes.id} game={{ session, notes }} />;
}

function verdictOf({ state, summary }: Review): string | null {
  if (state.value === 'working')
    return say(isCoachDownloading.value ? 'coach.downloading' : 'ending.reviewing');
  const { turningPoints, counts, caveat, moves } = summary.value;
  if (state.value === 'stopped') return null;
  if (moves) return say('ending.wasted', { count: moves.wasted });
  const count = turningPoints.filter(({ grade }) => grade !== 'inaccuracy').length;
  if (count > 0) return say('ending.decided', { count });
  // A stand-in finds so little that its finding nothing is no news.
  return caveat !== 'fallback' && counts.inaccuracy + counts.mistake + counts.blunder === 0
    ? say('ending.clean')
    : null;
}

function Card({ game }: { game: SavedGame }): VNode {
  const page = usePage();
  const { navigation } = page;
  const { session, notes } = game;
  const { cursor, header } = session;
  const card = useRef<HTMLElement>(null);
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
    card.current?.addEventListener('click', dealNext);
  }, [page]);

  // The ending of a retry or an import is about that game alone.
  const hasHabits = isSameKind(header, FIRST_KIND) && !notes.retry && !notes.imported;
  useEffect(() => {
    if (hasHabits) tallyHabits(page).catch(console.warn);
  }, [page, hasHabits]);

  const next = hasHabits && habitReportOf(page)?.next;
  const par = usePar(header.game, notes.daily);
  const { headline, details } = achievementsOf(summaryOf(game), session.ms, page);
  const lines = [
    ...details,
    par && say('daily.par', { par: scoreText(header, par) }),
    next ? say(HABIT_WORDS[next].next) : review && verdictOf(review),
  ].filter(Boolean);
  return (
    <section
      class="card ending"
      ref={card}
      aria-label={say('ending.name')}
      data-deals={page.playing.takesNext}
      data-long={lines.length > FEW_LINES}
    >
      <div class="ending-words" role="status">
        <h2>{headline}</h2>
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      <div class="ending-buttons">
        <LabelledButton
          class="button primary"
          icon={ChartLine}
          label={say('review.name')}
          isOff={cursor === 0}
          onClick={() => openReview(page, game)}
        />
        <LabelledButton icon={Share2} label={say('history.share')} onClick={() => shareResult(page, game)} />
      </div>
    </section>
  );
}
