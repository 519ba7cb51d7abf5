import { expect } from '@playwright/test';
import { ENGLISH } from '../../../scripts/build/catalogues.ts';
import { COACHED } from './tour/coached.ts';
import { LEARN } from './tour/learn.ts';
import { PLAY } from './tour/play.ts';
import { REVIEW } from './tour/review.ts';
import { SHEETS } from './tour/sheets.ts';
import { SOLVER } from './tour/solver.ts';

/**
 * Every screen of the app, in legs that each begin on a new device. A new screen is one `stop` in a leg, or a new leg.
 * `stop(name, selector)` has the screen checked, and `press(id)` taps the button with that message.
 */
export const TOUR = { ...PLAY, ...COACHED, ...REVIEW, ...SHEETS, ...LEARN, ...SOLVER };

/** Runs in the page. Notices leave after four seconds or more, which would be in the middle of a stop. */
function dropLongTimers() {
  const { setTimeout } = window;
  window.setTimeout = (callback, ms) => (ms >= 4000 ? 0 : setTimeout(callback, ms));
}

/** Runs in the page. The buttons in sight that are filled with the accent colour. */
function filledButtons() {
  const root = document.querySelector('dialog') ?? document.body;
  const sample = root.appendChild(document.createElement('i'));
  sample.style.color = 'var(--accent)';
  const accent = getComputedStyle(sample).color;
  sample.remove();
  return [...root.querySelectorAll('button')]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }))
    .filter((button) => getComputedStyle(button).backgroundColor === accent)
    .map((button) => button.ariaLabel ?? button.textContent);
}

/** Takes one leg of the tour, and calls `look` at each stop. `words` is the catalogue in use. */
export async function walk(leg, player, look, words = ENGLISH) {
  const { page } = player;
  const shown = (selector) => page.locator(selector).first();
  await page.addInitScript(dropLongTimers);
  await leg({
    player,
    page,
    press: (id) => player.button(words[id]).last().tap(),
    async stop(screen, selector) {
      await shown(selector).waitFor();
      const filled = await page.evaluate(filledButtons);
      expect.soft(filled.length, `${screen} has the filled buttons ${filled}`).toBeLessThanOrEqual(1);
      await look(screen);
      await expect(shown(selector), `${screen} is still on show`).toBeVisible();
    },
    /** Waits for a panel, and for the review in it to end. */
    async reviewed(selector) {
      await shown(selector).waitFor();
      await shown('.review-progress').waitFor({ state: 'detached' });
      await page.getByText(words['ending.reviewing']).waitFor({ state: 'detached' });
    },
  });
}
