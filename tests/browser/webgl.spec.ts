import { launchOptions } from '../../scripts/browser/chromium.ts';
import { test } from './support/fixtures.ts';
import { expectDrawn } from './support/pixels.ts';

test.use({ launchOptions: launchOptions('webgl'), reducedMotion: 'no-preference' });

test('WebGL draws the board, and draws it again after its context is lost', async ({ player, page }) => {
  const game = await player.playSeeded('webgl', 25);
  await expectDrawn(page, game.getState());

  const context = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await context.evaluate((extension) => extension.loseContext());
  game.moveLeft();
  await player.press('left');
  await expectDrawn(page, game.getState(), 'table');
  await context.evaluate((extension) => extension.restoreContext());
  await expectDrawn(page, game.getState());
});
