import { offerUpdate } from '../../app/saving/offerUpdate.ts';
import type { Page } from '../page.ts';
import { isInstalled } from './install.ts';
import { keepOffline } from './updates.ts';

/** An installed app fetches the coach's weights ahead of need, so that they are there offline. */
function fetchWeightsOnceInstalled(): void {
  const fetchWeights = (): Promise<unknown> =>
    import('../../app/coach/client.ts').then(({ keepWeights }) => keepWeights()).catch(() => undefined);
  addEventListener('appinstalled', fetchWeights);
  if (isInstalled()) void fetchWeights();
}

/** What the device does for the app once the board is on screen. */
export async function startBackground(page: Page): Promise<void> {
  if (import.meta.env.PROD) await keepOffline((apply) => offerUpdate(page, apply));
  fetchWeightsOnceInstalled();
}
