import { FIRST_MOVE_BUDGET, firstMoveBytes, firstMoveScripts } from '../../scripts/bench/app/bytes.ts';
import { expect, test } from './support/fixtures.ts';

test('the first moves need only the scripts within their budget', async ({ player, page }) => {
  const scripts = firstMoveScripts();
  await page.route(/\.js$/, (route) =>
    scripts.some((file) => route.request().url().endsWith(file)) ? route.continue() : route.abort(),
  );
  await player.playSeeded('budget', 3);
  expect(firstMoveBytes()).toBeLessThanOrEqual(FIRST_MOVE_BUDGET);
});
