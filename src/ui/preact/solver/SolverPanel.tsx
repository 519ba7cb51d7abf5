import { Pencil, Play, Share2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { isCoachDownloading } from '../../../app/coach/client.ts';
import { moveName, type Words, wordsOfHint } from '../../../app/coach/hintWords.ts';
import { shownChance, standingOf } from '../../../app/coach/verdictWords.ts';
import type { Advice } from '../../../app/solver/advice.ts';
import { edit, playFrom } from '../../../app/solver/open.ts';
import { otherNewTile, type Solver } from '../../../app/solver/solver.ts';
import { isDirection } from '../../../board/direction.ts';
import { commandOf } from '../../../input/keyboard.ts';
import { formatShare } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { appAddress, share } from '../../device/sharing.ts';
import { ARROWS } from '../../plain/icons.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';
import { Segmented } from '../Segmented.tsx';
import { useKeys } from './useKeys.ts';

function wordsOf({ state, advice, isThinking }: Solver): Words {
  if (state === 'placing') return { headline: say('solver.place'), detail: say('solver.placeHow') };
  if (!advice) {
    const waiting = isCoachDownloading.value ? 'coach.downloading' : 'coach.thinking';
    return { headline: '', detail: isThinking.value ? say(waiting) : '' };
  }
  const { hint, solution } = advice;
  if (!hint) return { headline: say(solution ? 'solver.solved' : 'solver.stuck'), detail: '' };
  return wordsOfHint(hint);
}

/** The line above the headline. */
function labelOf({ advice, newTile }: Solver): string {
  if (advice?.solution?.length) return say('solver.movesLeft', { count: advice.solution.length });
  return newTile ? say('solver.change', { tile: otherNewTile(newTile) }) : '';
}

export function SolverPanel({ solver }: { solver: Solver }): VNode {
  const page = usePage();
  const { state, advice, game, grid } = solver;
  const { rules, canMove } = solver.shown.session;
  const { headline, detail, label: home } = wordsOf(solver);
  const label = labelOf(solver) || home;
  useKeys((key, event) => {
    const command = commandOf(event);
    if (solver.state === 'placing' && isDirection(command)) return solver.moveCursor(command);
    return (key === '2' || key === '4') && solver.type(key === '2' ? 2 : 4);
  });
  return (
    <section class="panel solver" data-state={state} aria-label={say('solver.name')}>
      {advice && advice.verdicts.length > 0 && <Moves solver={solver} advice={advice} />}
      {!rules.refill && canMove && (
        <Segmented
          label={say('settings.method')}
          options={[
            ['rows', say('settings.byRows')],
            ['shortest', say('settings.shortest')],
          ]}
          chosen={solver.method}
          onChoose={(method) => (solver.chosenMethod.value = method)}
        />
      )}
      <div class="words-and-button">
        <p class="coach-words" role="status" data-waiting={solver.isThinking.value}>
          {label && <small>{label}</small>} <strong>{headline}</strong> <span>{detail}</span>
        </p>
        {solver.takesNext && (
          <button type="button" class="pill primary cycles" onClick={() => solver.obey('next')}>
            {say('practice.next')}
          </button>
        )}
      </div>
      <div class="actions">
        <LabelledButton
          class="button cycles"
          icon={Undo2}
          label={say('play.undo')}
          isOff={!solver.canUndo}
          onClick={() => solver.obey('undo')}
        />
        <LabelledButton
          icon={Share2}
          label={say('history.share')}
          isOff={state === 'placing'}
          onClick={() => share(page.notices, appAddress() + solver.address)}
        />
        <LabelledButton
          icon={Play}
          label={say('replay.playFromHere')}
          isOff={state === 'placing' || !canMove}
          onClick={() => playFrom(page, { game, grid })}
        />
        {/* Where Solve was, so that one tap too many starts no game. */}
        <LabelledButton icon={Pencil} label={say('solver.edit')} onClick={() => edit(page, { game, grid })} />
      </div>
    </section>
  );
}

/** Every legal move, the best first. */
function Moves({ solver, advice: { verdicts, chances } }: { solver: Solver; advice: Advice }): VNode {
  return (
    <div class="move-worths">
      {chances && <p>{say('solver.chances', { tile: chances.tile, needed: chances.needed })}</p>}
      {verdicts.map((verdict) => (
        <button
          type="button"
          key={verdict.played}
          data-direction={verdict.played}
          data-grade={verdict.grade}
          data-standing={standingOf(verdict)}
          onClick={() => solver.obey(verdict.played)}
        >
          <span>
            <Icon icon={ARROWS[verdict.played]} />
            <span class="unseen">{moveName(verdict.played)} </span>
            {chances && formatShare(shownChance(chances.byMove[verdict.played] ?? 0))}
          </span>{' '}
          <small>{say('review.standing', { standing: standingOf(verdict) })}</small>
        </button>
      ))}
    </div>
  );
}
