import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { announcementOf } from '../app/announcement.ts';
import { usePage } from './context.ts';

/** Tells a screen reader of each turn. It keeps quiet while moves play by themselves. */
export function Announcer(): VNode {
  const { stage, coaching, viewer } = usePage();
  const sentence = useSignal('');
  useLayoutEffect(
    () =>
      stage.subscribe((cue, view) => {
        if (coaching.activity.peek() === 'autoplaying' || viewer.peek()?.isPlaying.peek()) return;
        const next = announcementOf(cue, view);
        // A live region is silent when its text stays the same.
        if (next) sentence.value = next === sentence.peek() ? `${next}\u00a0` : next;
      }),
    [stage, coaching, viewer, sentence],
  );
  return (
    <p class="unseen announcer" aria-live="polite" aria-atomic="true">
      {sentence}
    </p>
  );
}
