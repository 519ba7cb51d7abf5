import { Pause, Play, StepBack, StepForward } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { approachTo } from '../../../app/coach/approach.ts';
import { moveName } from '../../../app/coach/hintWords.ts';
import { headlineOf, isFault, standingOf } from '../../../app/coach/verdictWords.ts';
import { scoreText } from '../../../app/gameNames.ts';
import { hasSameDeal, playFromHere, playSameDeal } from '../../../app/replay/retry.ts';
import { Summary } from '../../../app/replay/summary.ts';
import type { Viewer } from '../../../app/replay/viewer.ts';
import { solveShown } from '../../../app/solver/open.ts';
import type { Grid } from '../../../board/grid.ts';
import type { Approach } from '../../../coach/approach.ts';
import type { MoveReview } from '../../../coach/review.ts';
import { formatHundredths } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { IconButton, TextButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Scrubber } from './Scrubber.tsx';

export function ViewerPanel({ viewer }: { viewer: Viewer }): VNode {
  const { verdict, place, shown } = viewer;
  return (
    <section class="panel viewer-panel" aria-label={say('replay.name')}>
      <WaysOn viewer={viewer} />
      <p class="readout">
        <strong>
          {viewer.isTimed ? <Clock viewer={viewer} /> : scoreText(shown.session.header, shown.session.score)}
        </strong>
        <span>{say('replay.turnOf', { turn: place.turn, count: place.length })}</span>
      </p>
      {viewer.review && (
        <p class="next-move" aria-live={viewer.isRunning.value ? 'off' : 'polite'}>
          {verdict && <Verdict verdict={verdict} grid={shown.session.grid} />}
        </p>
      )}
      <Scrubber viewer={viewer} />
      <Transport viewer={viewer} />
    </section>
  );
}

function Clock({ viewer }: { viewer: Viewer }): VNode {
  const [frame, setFrame] = useState(0);
  const isRunning = viewer.isRunning.value;
  void viewer.cursor.value;
  useEffect(() => {
    const request = isRunning ? requestAnimationFrame(setFrame) : 0;
    return () => cancelAnimationFrame(request);
  }, [isRunning, frame]);
  return <span role="timer">{formatHundredths(viewer.ms)}</span>;
}

function Verdict({ verdict, grid }: { verdict: MoveReview; grid: Grid }): VNode {
  const standing = standingOf(verdict);
  // Fifteen has no slips: its headline says what the move cost.
  if (!verdict.basis && isFault(verdict))
    return <strong data-standing="slip">{headlineOf(verdict, grid)}</strong>;
  return (
    <>
      <strong data-standing={standing}>{say('review.standing', { standing })}</strong>
      {' · '}
      {isFault(verdict) ? headlineOf(verdict, grid) : moveName(verdict.played)}
    </>
  );
}

function Transport({ viewer }: { viewer: Viewer }): VNode {
  const cursor = viewer.cursor.value;
  const { length } = viewer.source.session;
  const isRunning = viewer.isRunning.value;
  return (
    <div class="actions transport" dir="ltr">
      <IconButton
        icon={StepBack}
        label={say('replay.stepBack')}
        isOff={cursor === 0}
        onClick={() => viewer.step(-1)}
      />
      <IconButton
        class="primary"
        icon={isRunning ? Pause : Play}
        label={say(isRunning ? 'replay.pause' : 'replay.play')}
        onClick={() => viewer.toggle()}
      />
      <IconButton
        icon={StepForward}
        label={say('replay.stepForward')}
        isOff={cursor === length}
        onClick={() => viewer.step(1)}
      />
      <button
        type="button"
        class="icon-button cycles"
        aria-label={say('replay.speed', { speed: viewer.speed.value })}
        onClick={() => viewer.cycleSpeed()}
      >
        {viewer.speed.value}×
      </button>
    </div>
  );
}

function WaysOn({ viewer }: { viewer: Viewer }): VNode {
  const page = usePage();
  const { shownGame, navigation } = page;
  const { canMove, length } = shownGame.view.value;
  const approach = (): Approach =>
    (viewer.verdict && viewer.review?.approachAt(viewer.verdict)) ?? approachTo(page, viewer.shown.session);
  const { session, notes } = viewer.source;
  // At either end of a game, the one thing to play is its whole deal. Whoever is sent a game wants that too.
  const offersHere = canMove && (viewer.cursor.value > 0 || !hasSameDeal(session));
  const offersDeal = hasSameDeal(session) && (!offersHere || notes.imported);
  const retry = (begin: typeof playFromHere) => async (): Promise<void> => {
    await begin(page, viewer);
    navigation.showPlay();
  };
  return (
    <div class="ways-on">
      {viewer.review || length === 0 ? (
        <TextButton
          label={say('solver.solve')}
          isOff={!canMove}
          onClick={() => solveShown(page, viewer.shown.session, approach())}
        />
      ) : (
        <TextButton
          label={say('review.name')}
          onClick={() => navigation.push(new Summary(viewer.source, page))}
        />
      )}
      {(offersHere || !offersDeal) && (
        <TextButton label={say('replay.playFromHere')} isOff={!canMove} onClick={retry(playFromHere)} />
      )}
      {offersDeal && <TextButton label={say('replay.playSameDeal')} onClick={retry(playSameDeal)} />}
    </div>
  );
}
