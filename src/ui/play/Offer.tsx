import { History } from 'lucide-preact';
import type { VNode } from 'preact';
import { scoreText } from '../../app/wording.ts';
import { LabelledButton } from '../buttons.tsx';
import { usePage } from '../context.ts';
import { focusBoard } from './focus.ts';

/** Brings back, with one tap, the game that a restart or an address displaced. */
export function Offer(): VNode | null {
  const { standings, play } = usePage();
  const game = standings.offer.value;
  if (!game) return null;
  const resume = (): void => {
    focusBoard();
    void play.resume(game.id);
  };
  const label = `Bring back your game: ${scoreText(game.header, game.score)}`;
  return <LabelledButton class="pill offer" icon={History} label={label} onClick={resume} />;
}
