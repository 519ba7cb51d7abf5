import { computed } from '@preact/signals-core';
import { offerUpdate } from '../../app/saving/offerUpdate.ts';
import type { Page } from '../page.ts';
import { isInstalled } from './platform.ts';
import { adviseOnStorage } from './storageAdvice.ts';
import { keepOffline } from './updates.ts';
import { stayAwake } from './wakeLock.ts';

/** An installed app fetches the coach's weights ahead of need, so that they are there offline. */
function fetchWeightsOnceInstalled(): void {
  const fetchWeights = (): Promise<unknown> =>
    import('../../app/coach/client.ts').then(({ keepWeights }) => keepWeights()).catch(() => undefined);
  addEventListener('appinstalled', fetchWeights);
  if (isInstalled()) void fetchWeights();
}

/** The small judges follow the first move, so that one visit is enough for a true review offline. */
function fetchJudgesAfterAMove({ shownGame }: Page): void {
  const fetchJudges = (): Promise<unknown> =>
    import('../../app/coach/client.ts').then(({ keepJudges }) => keepJudges()).catch(() => undefined);
  computed(() => shownGame.view.value.length > 0).subscribe((hasMoves) => hasMoves && fetchJudges());
}

export function startChores(page: Page): void {
  stayAwake(page);
  adviseOnStorage(page);
  if (import.meta.env.PROD) keepOffline(page.notices, (apply) => offerUpdate(page, apply));
  fetchWeightsOnceInstalled();
  fetchJudgesAfterAMove(page);
}
