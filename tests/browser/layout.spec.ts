import { expect, test } from './support/fixtures.ts';
import { tour } from './support/screens.ts';

/** What is off the screen, too small to press, or spilling out of its box. */
function faultsOfLayout() {
  const faults = [];
  const root = document.querySelector('dialog') ?? document.body;
  for (const element of root.querySelectorAll(
    'button, .board, .figure, .card, .sheet-content, .viewer-panel',
  )) {
    if (element.closest('.unseen') || !element.checkVisibility()) continue;
    const box = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    const isScrolledTo = element.parentElement.closest('.sheet-content, .viewer-panel');
    const isOffAcross = box.left < -1 || box.right > innerWidth + 1;
    if (isOffAcross || (!isScrolledTo && (box.top < -1 || box.bottom > innerHeight + 1)))
      faults.push(`${name} is off`);
    if (element.matches('button') && Math.min(box.width, box.height) < 43.9) faults.push(`${name} is small`);
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name} spills`);
  }
  return faults;
}

for (const [width, height, fontSize] of [
  [280, 568, 16],
  [568, 320, 16],
  [844, 390, 16],
  [390, 844, 32],
]) {
  test(`every screen fits ${width}×${height} with ${fontSize} px text`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await (await page.context().newCDPSession(page)).send('Page.setFontSizes', {
      fontSizes: { standard: fontSize },
    });
    await tour(player, async (screen) =>
      expect.soft(await page.evaluate(faultsOfLayout), screen).toEqual([]),
    );
  });
}

test('nothing shifts for a seven-digit score, a message or a notice', async ({ player, page }) => {
  const boxes = () =>
    page.$$eval('.board, .figure, .buttons > *', (all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  const idle = await boxes();
  await player.open('?board=524288,524288,0,0/0,0,0,0/0,0,0,0/0,0,0,0');
  await player.press('left', 'u', 'left');
  await expect(page.locator('.game-score')).toHaveText('1048576');
  await expect(player.notice).toBeVisible();
  expect(await boxes()).toEqual(idle);
  expect(await page.evaluate(faultsOfLayout)).toEqual([]);
});
