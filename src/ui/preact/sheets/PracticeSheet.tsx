import { Target } from 'lucide';
import type { VNode } from 'preact';
import { Practice } from '../../../app/practice/practice.ts';
import { type MissedPuzzle, missedPuzzles } from '../../../app/practice/puzzles.ts';
import { say } from '../../../text/words.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { MiniBoard } from '../MiniBoard.tsx';
import { useToday } from '../useToday.ts';

const MOST_PICTURED = 8;

export function PracticeSheet(): VNode {
  const missed = missedPuzzles(usePage().progress);
  const today = useToday();
  if (missed.length === 0) return <p class="empty">{say('practice.none')}</p>;
  return (
    <>
      <p class="aside">{say('practice.about')}</p>
      <Group title={say('practice.due')} puzzles={missed.filter(({ due }) => due <= today)} isDue />
      <Group title={say('practice.waiting')} puzzles={missed.filter(({ due }) => due > today)} />
    </>
  );
}

function Group({
  title,
  puzzles,
  isDue,
}: {
  title: string;
  puzzles: readonly MissedPuzzle[];
  isDue?: boolean;
}): VNode | null {
  const page = usePage();
  if (puzzles.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <div class="mini-boards">
        {puzzles.slice(0, MOST_PICTURED).map(({ game, grid }) => (
          <MiniBoard key={String(grid)} game={game} grid={grid} />
        ))}
      </div>
      <LabelledButton
        class={isDue ? 'pill primary' : 'pill'}
        icon={Target}
        label={say('practice.these', { count: puzzles.length })}
        onClick={() => page.navigation.open(new Practice(puzzles, page))}
      />
    </section>
  );
}
