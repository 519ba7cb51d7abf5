import { type Palette, tileLook } from './tile.ts';

// From red by way of violet to green. The other way round passes yellow, which darkens to mud.
const FIRST_HUE = 385;
const LAST_HUE = 155;

/** A tile has the hue of its home row. Away it is pale and raised; at home it is deep and lies flat. */
export const paletteFifteen: Palette = (value, [row, column], size, theme) => {
  const homeRow = Math.floor((value - 1) / size);
  const hue = FIRST_HUE + ((LAST_HUE - FIRST_HUE) * homeRow) / (size - 1);
  const step = homeRow % 2 ? 0.06 : 0;
  return value === (row - 1) * size + column
    ? tileLook([0.535 - step, 0.16, hue], theme, { flat: true })
    : tileLook([0.79 + step, 0.12, hue], theme);
};
