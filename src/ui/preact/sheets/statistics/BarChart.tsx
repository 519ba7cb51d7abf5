import { useSignal } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import type { Bar } from '../../../../app/results/progress.ts';
import type { Result } from '../../../../app/saving/result.ts';
import { formatShortDate } from '../../../../text/dates.ts';
import { details } from '../../../../text/firstWords.ts';
import { say } from '../../../../text/words.ts';

const MOST_BARS = 30;

interface Props {
  readonly title: string;
  /** The oldest first. */
  readonly games: readonly Result[];
  barFor(game: Result): Bar | undefined;
  format(value: number): string;
}

/** One figure of the latest games. A finger, the mouse, keys or a screen reader pick a bar to read. */
export function BarChart({ title, games, barFor, format }: Props): VNode | null {
  const picked = useSignal(MOST_BARS);
  const bars = games
    .flatMap((game) => {
      const bar = barFor(game);
      return bar ? [{ ...bar, game }] : [];
    })
    .slice(-MOST_BARS);
  const index = Math.min(picked.value, bars.length - 1);
  const chosen = bars[index];
  if (!chosen) return null;
  const top = Math.max(...bars.map(({ value }) => value));
  const help = chosen.alone ? say('history.alone', { score: chosen.alone }) : say('play.assisted');
  const about = [formatShortDate(chosen.game.at), ...(chosen.alone < chosen.value ? [help] : [])];
  const results = details(bars.map(({ value }) => format(value)));
  const pick = ({ currentTarget, x }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    picked.value = Math.max(0, Math.floor((bars.length * (x - left)) / width));
  };
  return (
    <section class="bar-chart">
      <h3>{title}</h3>
      <p class="bar-reading" aria-hidden="true">
        <strong>{format(chosen.value)}</strong> <small>{about.join(' · ')}</small>
      </p>
      <div class="bar-scale" dir="ltr">
        <small aria-hidden="true">{format(top)}</small>
        <div
          class="bars"
          role="img"
          aria-label={say('statistics.spoken', { figure: title, results })}
          style={{ '--bars': bars.length }}
          onPointerDown={pick}
          onPointerMove={pick}
        >
          {bars.map(({ game, value, alone }, each) => (
            <span
              key={game.id}
              data-chosen={each === index}
              style={{ height: `${(100 * value) / top}%`, '--alone': `${(100 * alone) / value}%` }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label={title}
          aria-valuetext={details([format(chosen.value), ...about])}
          max={bars.length - 1}
          value={index}
          onInput={({ currentTarget }) => (picked.value = currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
