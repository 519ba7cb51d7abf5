import { type Palette, tileLook } from './tile.ts';

/**
 * A tile has the hue of its home row, or of its fringe: the top row with the left column, then the same of
 * what is left. The hues are those of 2048's ramp, from orange by way of red to indigo. Away a tile is a raised
 * tint; at home it is solid and lies flat.
 */
export const paletteFifteen: Palette = (value, [row, column], size, theme, colours) => {
  const homeRow = Math.floor((value - 1) / size);
  // The last fringe is the gap's corner alone.
  const [group, lastGroup] =
    colours === 'fringes' ? [Math.min(homeRow, (value - 1) % size), size - 2] : [homeRow, size - 1];
  const along = group / lastGroup;
  const hue = 38 - 114 * along;
  // Hues alone would not tell neighbours apart on a large board, or for a colour-blind player.
  const step = group % 2;
  if (value === (row - 1) * size + column) {
    return tileLook([0.575 - 0.11 * along - 0.04 * step, 0.16 - 0.02 * along, hue], theme, { flat: true });
  }
  return tileLook(
    theme === 'dark' ? [0.385 - 0.045 * step, 0.06, hue] : [0.91 - 0.055 * step, 0.07, hue],
    theme,
  );
};
