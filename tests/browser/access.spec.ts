import { expect, test } from './support/fixtures.ts';

test('the board is a table whose cells name their place, and each turn is announced', async ({
  player,
  page,
}) => {
  await player.open('?board=8,8,0/0,0,0/0,0,0');
  const board = page.getByRole('table', { name: '2048 3×3 board' });
  await expect(board.getByRole('row')).toHaveCount(3);
  await expect(board.getByRole('cell').nth(1)).toHaveAccessibleName('8, row 1, column 2');
  await expect(board.getByRole('cell').nth(3)).toHaveAccessibleName('Empty, row 2, column 1');
  // As a screen reader activates it.
  await player.button('Move left').dispatchEvent('click');
  await expect(page.locator('[aria-live="polite"]')).toHaveText(
    /^Left: merged into 16, new [24] at row \d column \d, score 16\.$/,
  );
});

test('the keyboard alone works the sheets, game keys rest meanwhile, and focus returns until the next move', async ({
  player,
  page,
}) => {
  const game = await player.playSeeded('keys', 4);
  await player.button('Menu').press('Enter');
  await expect(page.getByRole('heading', { name: 'Tileslide', level: 2 })).toBeFocused();
  await player.press('left', 'up', 'u', 'Tab', 'Tab', 'Tab', 'Enter');
  await expect(page.getByRole('heading', { name: 'History' })).toBeFocused();
  await player.press('Escape');
  await expect(player.button('Menu')).toBeFocused();
  await expect(player.button('Menu')).toHaveCSS('outline-style', 'solid');
  await player.expectBoard(game.getState());
  await player.press('left');
  await expect(player.button('Menu')).toHaveCSS('outline-style', 'none');
});

test('Back leads from the licences to Settings, to the menu and to the game, and stays in the app', async ({
  player,
  page,
}) => {
  await (await player.open()).sheet('Settings');
  await player.button('Licences').tap();
  await expect(page.getByRole('dialog')).toContainText('Permission is hereby granted');
  for (const title of ['Settings', 'Tileslide']) {
    await page.goBack();
    await expect(page.locator('#sheet-title')).toHaveText(title);
  }
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('.button.start')).toBeVisible();
});

test("the keyboard reaches autoplay's speeds without stopping it", async ({ player }) => {
  await player.playSeeded('speeds', 2);
  await player.button('Menu').press('Enter');
  await player.button('Autoplay').press('Enter');
  await expect(player.button('Stop')).toBeFocused();
  await player.press('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter');
  await expect(player.button('Slow')).toHaveAttribute('aria-pressed', 'true');
});

test('with forced colours the table shows the tiles', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.open('?board=8,0,0/0,0,0/0,0,0');
  await page.waitForSelector('canvas', { state: 'attached' });
  await expect(page.locator('canvas')).toBeHidden();
  await expect(page.locator('.field-cell--8')).toHaveCSS('border-top-style', 'solid');
  expect(
    Number.parseFloat(
      await page.locator('.field-cell--8').evaluate((cell) => getComputedStyle(cell).fontSize),
    ),
  ).toBeGreaterThan(20);
});
