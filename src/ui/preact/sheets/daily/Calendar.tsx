import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addDays } from '../../../../app/calendar.ts';
import { range } from '../../../../board/range.ts';
import { firstDayOfWeek, formatDay } from '../../../../text/dates.ts';
import { details } from '../../../../text/firstWords.ts';
import { say } from '../../../../text/words.ts';
import { IconButton } from '../../buttons.tsx';

export interface DayMark {
  /** The game that was played that day, by name. */
  readonly name: string;
  readonly state: 'unplayed' | 'played' | 'in streak';
}

interface Props {
  readonly today: string;
  readonly chosen: string;
  marksOf(date: string): readonly DayMark[];
  onChoose(date: string): unknown;
}

const WEEK = 7;
/** Any day this far past the first of a month is in the next one. */
const PAST_A_MONTH = 31;

function firstOfMonth(date: string): string {
  return `${date.slice(0, -2)}01`;
}

/** One month of days up to today. */
export function Calendar({ today, chosen, marksOf, onChoose }: Props): VNode {
  const month = useSignal(firstOfMonth(chosen));
  // The chosen day follows today past midnight, and so into a new month.
  useLayoutEffect(() => {
    month.value = firstOfMonth(chosen);
  }, [month, chosen]);
  const first = month.value;
  const next = firstOfMonth(addDays(first, PAST_A_MONTH));
  const lead = (new Date(first).getUTCDay() - firstDayOfWeek() + WEEK) % WEEK;
  const days = range(0, PAST_A_MONTH).map((day) => addDays(first, day));
  return (
    <section class="calendar">
      <div class="calendar-bar">
        <IconButton
          class="points-along"
          icon={ChevronLeft}
          label={say('daily.earlier')}
          onClick={() => (month.value = firstOfMonth(addDays(first, -1)))}
        />
        <h3 aria-live="polite">{formatDay(first, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          class="points-along"
          icon={ChevronRight}
          label={say('daily.later')}
          isOff={next > today}
          onClick={() => (month.value = next)}
        />
      </div>
      <div class="days">
        {range(0, WEEK - 1).map((day) => (
          <small key={day} aria-hidden="true">
            {formatDay(addDays(first, day - lead), { weekday: 'narrow' })}
          </small>
        ))}
        {days
          .filter((date) => date < next)
          .map((date) => {
            const marks = marksOf(date);
            const played = marks.filter(({ state }) => state !== 'unplayed');
            return (
              <button
                type="button"
                key={date}
                style={date === first ? { gridColumnStart: lead + 1 } : undefined}
                aria-label={details([
                  formatDay(date, { dateStyle: 'long' }),
                  ...played.map(({ name }) => say('daily.played', { game: name })),
                ])}
                aria-pressed={date === chosen}
                disabled={date > today}
                onClick={() => onChoose(date)}
              >
                {Number(date.slice(-2))}
                <span class="day-marks">
                  {marks.map(({ name, state }) => (
                    <i key={name} data-state={state} />
                  ))}
                </span>
              </button>
            );
          })}
      </div>
    </section>
  );
}
