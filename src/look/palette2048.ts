import type { Oklch } from './colour.ts';
import { isDark, type Palette, tileLook } from './tile.ts';

// One ramp, on which tiles get heavier as they grow: cream, amber, red, plum, indigo, then gold, then ink.
// In the dark, 2 and 4 stay quiet and the ink is pale. Each step changes the lightness, for colour-blind players.
// biome-ignore format: a table
const RAMP: readonly (readonly [light: Oklch, dark: Oklch])[] = [
  [[0.98, 0.012, 85], [0.36, 0.02, 270]], // 2
  [[0.93, 0.045, 85], [0.45, 0.025, 270]],
  [[0.87, 0.09, 74], [0.78, 0.075, 76]], // 8
  [[0.8, 0.13, 60], [0.73, 0.12, 60]],
  [[0.72, 0.155, 44], [0.675, 0.155, 42]],
  [[0.575, 0.17, 30], [0.58, 0.18, 28]], // 64
  [[0.515, 0.16, 4], [0.545, 0.19, 2]],
  [[0.46, 0.14, 338], [0.51, 0.19, 334]],
  [[0.41, 0.135, 306], [0.47, 0.2, 302]],
  [[0.35, 0.125, 276], [0.425, 0.2, 272]],
  [[0.86, 0.165, 90], [0.88, 0.165, 92]], // 2048
  [[0.38, 0.075, 235], [0.8, 0.09, 230]],
  [[0.315, 0.055, 190], [0.86, 0.09, 180]],
  [[0.26, 0.06, 300], [0.93, 0.04, 310]],
  [[0.16, 0.02, 60], [0.985, 0.015, 85]], // 32768
];

const GOLD = 2048;
const GOLD_INK = '#ffd95e';

/** Past the ramp's end, hues go round by the golden angle and the lightness alternates. */
function beyond(exponent: number): [light: Oklch, dark: Oklch] {
  const step = (exponent % 2) / 10;
  return [
    [0.36 - step, 0.07, exponent * 137.5],
    [0.82 + step, 0.07, exponent * 137.5],
  ];
}

export const palette2048: Palette = (value, _at, _size, theme) => {
  const exponent = Math.round(Math.log2(value));
  const [light, dark] = RAMP[exponent - 1] ?? beyond(exponent);
  return tileLook(isDark(theme) ? dark : light, theme, {
    glows: value === GOLD,
    paleInk: value > GOLD ? GOLD_INK : undefined,
  });
};
