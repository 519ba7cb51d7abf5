import { computed } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { averageText } from '../../app/results/achievements.ts';
import { AVERAGE_SIZES, averagesOf, solvesOf } from '../../app/results/solves.ts';
import { statisticsOf } from '../../app/results/statistics.ts';
import { formatHundredths } from '../../text/numbers.ts';
import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';
import { bindText, find } from './bind.ts';

const TIMES_SHOWN = 5;

/** With Speed controls, the last few times and the averages, above the board. */
export function bindSolves(screen: HTMLElement, { play, settings, results, coaching }: Page): void {
  const solves = computed(() => {
    const { header } = play.game.value.session;
    const isShown = settings.get('speedControls') && traitsOf(header).isTimed;
    return isShown ? solvesOf(statisticsOf(results.all, header).games) : [];
  });
  const add = (name: string, parts: () => string[]): void => {
    const line = document.createElement('p');
    line.className = `solves ${name}`;
    find(screen, '.outcome').before(line);
    bindText(line, () => (coaching.hint.value ? '' : parts().join(' · ')));
  };
  add('latest-times', () =>
    solves.value.slice(-TIMES_SHOWN).map(({ ms }) => (ms < Infinity ? formatHundredths(ms) : '–')),
  );
  add('averages', () =>
    AVERAGE_SIZES.flatMap((size) => {
      const average = averagesOf(solves.value, size)?.current;
      return average ? say('ending.average', { size, time: averageText(average.ms) }) : [];
    }),
  );
}
