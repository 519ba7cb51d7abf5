import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { profileOf } from '../../app/profiles.ts';
import { counted, formatNumber, formatTime } from '../../app/wording.ts';
import { type Page, usePage } from '../context.ts';
import { Segmented } from '../Segmented.tsx';
import { Offer } from './Offer.tsx';

const CAVEATS = { fallback: ' (by the simpler coach)', inexact: ' (maybe not the shortest way)' } as const;

function classOf(name: string, applies: boolean): string {
  return `message message-${name}${applies ? '' : ' hidden'}`;
}

function winText({ stage, play, standings }: Page): string {
  const { header, score, target, status, canMove } = stage.view.value;
  if (!profileOf(header.game).isRace) return `You reached ${target}!${canMove ? ' Play on for more.' : ''}`;
  const notes = play.notes.value;
  if (status !== 'win' || !notes) return 'Solved!';
  const toBeat = standings.toBeat.value;
  const { ms = Infinity, score: fewest = Infinity } = toBeat ?? {};
  const solved = `Solved in ${counted(score, 'move')} and ${formatTime(notes.elapsed)}!`;
  if (notes.imported) return solved;
  const records = [notes.elapsed < ms && 'best time', score < fewest && 'fewest moves'].filter(Boolean);
  const { assisted } = header;
  if (records.length > 0)
    return `${solved}\nYour ${records.join(' and ')} ${assisted ? 'with help' : 'yet'}.`;
  return `${solved}\nYour ${assisted ? 'assisted ' : ''}bests are ${formatNumber(fewest)} and ${formatTime(ms)}.`;
}

/** The one line above the board. The three messages of the page's contract are always in it. */
export function Messages(): VNode {
  const page = usePage();
  const { stage, viewer, coaching, standings } = page;
  const status = useComputed(() => (viewer.value ? null : stage.view.value.status)).value;
  const isStuck = useComputed(() => {
    const { canMove, header } = stage.view.value;
    return !canMove && !profileOf(header.game).isRace;
  }).value;
  const intro = useComputed(() => {
    const { header, target } = stage.view.value;
    return profileOf(header.game).intro(header.size, target);
  });
  const win = useComputed(() => winText(page));
  const isCoaching = coaching.activity.value !== 'resting' || coaching.hint.value !== null;
  const isOver = status === 'lose' || (status === 'win' && isStuck);
  return (
    <div class="messages">
      <div role="status" class={isCoaching ? 'unseen' : undefined}>
        <p class={classOf('start', status === 'idle')}>{intro} Press Start.</p>
        <p class={classOf('win', status === 'win')}>{win}</p>
        <p class={classOf('lose', isOver)}>
          {status === 'win' ? 'No moves are left, so the game is over.' : 'You lose! Restart the game?'}
        </p>
      </div>
      <CoachLine />
      {status === 'playing' && !isCoaching && (standings.offer.value ? <Offer /> : <DailyLine />)}
    </div>
  );
}

function CoachLine(): VNode {
  const { coaching, settings } = usePage();
  const hint = coaching.hint.value;
  return (
    <>
      <p class="message" role="status">
        {coaching.activity.value === 'thinking' && 'The coach is thinking…'}
        {hint && `Hint: move ${hint.direction}${hint.caveat ? CAVEATS[hint.caveat] : ''}.`}
      </p>
      {coaching.activity.value === 'autoplaying' && (
        <div class="keeps-autoplay">
          <Segmented
            label="Autoplay speed"
            options={[
              ['slow', 'Slow'],
              ['normal', 'Normal'],
              ['fast', 'Fast'],
            ]}
            chosen={settings.get('autoplay')}
            onChoose={(speed) => settings.set('autoplay', speed)}
          />
        </div>
      )}
    </>
  );
}

function DailyLine(): VNode | null {
  const { notes } = usePage().play;
  const date = useComputed(() => notes.value?.daily).value;
  return date ? <p class="message">The daily game of {date}</p> : null;
}
