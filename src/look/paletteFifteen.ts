import { type Palette, tileLook } from './tile.ts';

const FIRST_HUE = 28;
const LAST_HUE = 300;
const HUES_OF_FOUR = [28, 75, 160, 255];

/** A tile has the hue of its home row. Away it is pale and raised; at home it is deep and lies flat. */
export const paletteFifteen: Palette = (value, [row, column], size, theme) => {
  const homeRow = Math.floor((value - 1) / size);
  const hue =
    (size <= 4 && HUES_OF_FOUR[homeRow]) || FIRST_HUE + ((LAST_HUE - FIRST_HUE) * homeRow) / (size - 1);
  const step = homeRow % 2 ? 0.06 : 0;
  return value === (row - 1) * size + column
    ? tileLook([0.47 + step, 0.125, hue], theme, { flat: true })
    : tileLook([0.8 + step, 0.115, hue], theme);
};
