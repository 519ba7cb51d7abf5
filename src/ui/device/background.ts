import type { Page } from '../page.ts';

/** What the device does for the app once the board is on screen. The game plays without it. */
export function startBackground(page: Page): Promise<void> {
  return import('./chores.ts').then(({ startChores }) => startChores(page), console.warn);
}
