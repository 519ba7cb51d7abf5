import { type Palette, tileLook } from './tile.ts';

// From red by way of violet to green. The other way round passes yellow, which darkens to mud.
const FIRST_HUE = 385;
const LAST_HUE = 155;

/**
 * A tile has the hue of its home row, or of its fringe: the top row with the left column, then the same of
 * what is left. Away it is pale and raised; at home it is deep and lies flat.
 */
export const paletteFifteen: Palette = (value, [row, column], size, theme, colours) => {
  const homeRow = Math.floor((value - 1) / size);
  // The last fringe is the gap's corner alone.
  const [group, lastGroup] =
    colours === 'fringes' ? [Math.min(homeRow, (value - 1) % size), size - 2] : [homeRow, size - 1];
  const hue = FIRST_HUE + ((LAST_HUE - FIRST_HUE) * group) / lastGroup;
  const step = group % 2 ? 0.06 : 0;
  return value === (row - 1) * size + column
    ? tileLook([0.535 - step, 0.16, hue], theme, { flat: true })
    : tileLook([0.79 + step, 0.12, hue], theme);
};
