import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { profileOf } from '../../app/profiles.ts';
import { digitGroups, formatNumber, formatTime } from '../../app/wording.ts';
import { usePage } from '../context.ts';

const FLOAT_MS = 520;

export function Scores(): VNode {
  const { stage, viewer } = usePage();
  const { scoreLabel, isRace } = useComputed(() => profileOf(stage.view.value.header.game)).value;
  return (
    <dl class="scores">
      <Figure label={scoreLabel}>
        <Score />
        {!isRace && <FloatingPoints />}
      </Figure>
      {viewer.value ? <Progress /> : isRace && <Time />}
      {!viewer.value && <Best isRace={isRace} />}
    </dl>
  );
}

function Figure({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="figure">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** Its text is the digits alone; the style sheet draws the commas. */
function Score(): VNode {
  const { stage } = usePage();
  const groups = digitGroups(useComputed(() => stage.view.value.score).value);
  return (
    <span class="game-score">
      {groups.map((digits, place) => (
        <span key={place}>{digits}</span>
      ))}
    </span>
  );
}

function FloatingPoints(): VNode {
  const { stage, pace } = usePage();
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const points = element.current as HTMLSpanElement;
    const frames = { opacity: [1, 1, 0], transform: ['none', 'translateY(-1.1em)'] };
    let flight: Animation | undefined;
    return stage.subscribe(({ kind }, view, before) => {
      if ((kind !== 'turn' && kind !== 'redo') || view.score <= before.score || pace.peek() === 0) return;
      points.dataset.points = `+${formatNumber(view.score - before.score)}`;
      flight?.cancel();
      flight = points.animate(frames, { duration: FLOAT_MS * pace.peek(), easing: 'ease-out' });
    });
  }, [stage, pace]);
  return <span class="floating-points" aria-hidden="true" ref={element} />;
}

function Time(): VNode {
  const { clock } = usePage().play;
  const time = useSignal('');
  useSignalEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      time.value = formatTime(clock.ms);
      if (clock.isRunning) timer = setTimeout(tick, 1000 - (clock.ms % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  });
  return (
    <Figure label="Time">
      <span role="timer">{time}</span>
    </Figure>
  );
}

function Best({ isRace }: { isRace: boolean }): VNode {
  const { standings, play } = usePage();
  const { best, isAssisted } = standings;
  const text = useComputed(() => {
    const mark = best.value;
    if (!mark) return profileOf(play.game.value.session.header.game).isRace ? '–' : '0';
    return mark.ms === undefined ? formatNumber(mark.score) : formatTime(mark.ms);
  });
  const label = isRace ? 'Best time' : 'Best';
  return <Figure label={isAssisted.value ? 'Assisted best' : label}>{text}</Figure>;
}

function Progress(): VNode {
  const { cursor, length } = usePage().stage.view.value;
  return (
    <Figure label="Turn">
      {formatNumber(cursor)}
      <small> of {formatNumber(length)}</small>
    </Figure>
  );
}
