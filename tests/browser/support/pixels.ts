import { expect } from '@playwright/test';
import { boardMeasures } from '../../../src/look/geometry.ts';
import { palette2048 } from '../../../src/look/palette2048.ts';

const EMPTY_CELL = '#e1d7c6';

/** The colour on screen near the top of each cell, clear of its label. */
async function cellColours(page, size) {
  const png = await page.screenshot({ clip: await page.locator('.board').boundingBox() });
  return page.evaluate(
    async ({ base64, size, gap, tile }) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const along = (index, share) => (gap + index * (gap + tile) + share * tile) * image.width;
      return Array.from({ length: size * size }, (_, cell) => {
        const { data } = context.getImageData(
          along(cell % size, 0.5),
          along(Math.floor(cell / size), 0.16),
          1,
          1,
        );
        return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
      });
    },
    { base64: png.toString('base64'), size, ...boardMeasures(size) },
  );
}

/** Checks a board of 2048 in the light theme, as drawn by the canvas or by the table that stands in for it. */
export async function expectDrawn(page, grid, by = 'canvas') {
  await expect(page.locator('.board')).toHaveAttribute('data-drawn', String(by === 'canvas'));
  const fills = grid
    .flat()
    .map((value) => (value ? palette2048(value, [1, 1], grid.length, 'light').fill : EMPTY_CELL));
  await expect.poll(() => cellColours(page, grid.length)).toEqual(fills);
}
