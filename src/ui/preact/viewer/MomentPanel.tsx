import { ChevronLeft, GraduationCap, ScanSearch } from 'lucide';
import type { VNode } from 'preact';
import { moveName } from '../../../app/coach/hintWords.ts';
import { learnHabit } from '../../../app/lessons/learn.ts';
import { Practice } from '../../../app/practice/practice.ts';
import { puzzlesOf } from '../../../app/practice/puzzles.ts';
import type { Moment } from '../../../app/replay/moment.ts';
import { wordsOfPoint } from '../../../app/replay/turningPoints.ts';
import { solveShown } from '../../../app/solver/open.ts';
import { say } from '../../../text/words.ts';
import { IconButton, LabelledButton, TextButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';

export function MomentPanel({ moment }: { moment: Moment }): VNode {
  const page = usePage();
  const { navigation } = page;
  const { point } = moment;
  const { label, headline, detail } = wordsOfPoint(point);
  const { habit, home, better, played } = point.verdict;
  const line = moment.showing.value?.line;
  const isLast = point === moment.points.at(-1);
  const back = (): void => navigation.back();
  const tryIt = (): void => {
    const index = moment.review.faults.indexOf(point.verdict);
    const puzzles = puzzlesOf(moment.shared, moment.review).slice(index, index + 1);
    navigation.push(new Practice(puzzles, page, back));
  };
  return (
    <section class="panel moment" data-line={line} aria-label={say('review.name')}>
      <div class="words-and-button">
        <div class="coach-words" role="status">
          <small>{line ? say(line === 'played' ? 'review.whatHappened' : 'review.betterWay') : label}</small>
          <strong>
            {habit && !line ? (
              <button
                type="button"
                class="to-lesson"
                title={say('learn.start')}
                onClick={() => learnHabit(page, habit, home)}
              >
                {headline}
                <span>
                  &nbsp;
                  <Icon icon={GraduationCap} />
                </span>
              </button>
            ) : line === 'better' ? (
              moveName(better ?? played)
            ) : (
              headline
            )}
          </strong>
          {line !== 'better' && <span>{detail}</span>}
        </div>
        <LabelledButton
          icon={ScanSearch}
          label={say('solver.solve')}
          onClick={() =>
            solveShown(
              page,
              { header: moment.shared.header, grid: point.grid },
              moment.review.approachAt(point.verdict),
            )
          }
        />
      </div>
      <div class="actions">
        <IconButton
          class="points-along"
          icon={ChevronLeft}
          label={say('review.previous')}
          isOff={moment.index.value === 0}
          onClick={() => moment.step(-1)}
        />
        <TextButton
          label={say(line ? 'coach.stop' : 'review.show')}
          onClick={() => (line ? moment.pause() : moment.show())}
        />
        <TextButton label={say('review.try')} onClick={tryIt} />
        <TextButton
          isPrimary
          label={say(isLast ? 'practice.finish' : 'practice.next')}
          onClick={isLast ? back : () => moment.step(1)}
        />
      </div>
    </section>
  );
}
