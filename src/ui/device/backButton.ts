import { effect } from '@preact/signals-core';
import type { Navigation } from '../../app/navigation.ts';

/** Makes Back go back one step, by holding an entry of the browser's history for each. Its state is its depth. */
export function catchBackButton(navigation: Navigation): void {
  const held = (): number => Number(history.state) || 0;
  let isLeaving = false;
  const follow = (): void => {
    const { depth } = navigation;
    if (isLeaving) return;
    while (held() < depth) history.pushState(held() + 1, '');
    isLeaving = held() > depth;
    if (isLeaving) history.go(depth - held());
  };
  // After a reload, the entry still has the depth of the page before.
  if (held() > 0) history.replaceState(null, '');
  effect(follow);
  addEventListener('popstate', () => {
    // Following a link to a fragment fires this too, and is no step back.
    if (location.hash) return;
    const steps = isLeaving ? 0 : navigation.depth - held();
    isLeaving = true;
    for (let step = 0; step < steps; step++) navigation.back();
    isLeaving = false;
    follow();
  });
}
