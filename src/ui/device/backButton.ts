import { effect } from '@preact/signals-core';
import type { Navigation } from '../../app/navigation.ts';
import { callHistory, RATION_MS } from './historyRation.ts';

/** Makes Back go back one step, by holding an entry of the browser's history for each. Its state is its depth. */
export function catchBackButton(navigation: Navigation): void {
  const held = (): number => Number(history.state) || 0;
  let isLeaving = false;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const follow = (): void => {
    const { depth } = navigation;
    clearTimeout(retry);
    if (isLeaving) return;
    for (let entry = held(); entry < depth; entry++) callHistory(() => history.pushState(held() + 1, ''));
    if (held() > depth) isLeaving = callHistory(() => history.go(depth - held()));
    if (held() !== depth) retry = setTimeout(follow, RATION_MS);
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
