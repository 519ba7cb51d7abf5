import type { Oklch } from './colour.ts';
import { type Palette, type Theme, tileLook } from './tile.ts';

const CREAMS: readonly Oklch[] = [
  [0.975, 0.014, 85],
  [0.915, 0.055, 85],
];

const QUIET: Record<Theme, readonly Oklch[]> = {
  light: CREAMS,
  'light-contrast': CREAMS,
  dark: [
    [0.41, 0.03, 268],
    [0.52, 0.05, 262],
  ],
  contrast: [
    [0.3, 0, 0],
    [1, 0, 0],
  ],
};

// From 8 up. Each step changes the lightness as well as the hue, for colour-blind players.
const RAMP: readonly Oklch[] = [
  [0.85, 0.13, 78], // 8
  [0.77, 0.155, 58],
  [0.69, 0.175, 40],
  [0.55, 0.2, 27], // 64
  [0.8, 0.14, 150],
  [0.52, 0.1, 205],
  [0.76, 0.12, 250],
  [0.51, 0.2, 300],
  [0.87, 0.175, 94], // 2048
  [0.5, 0.125, 158],
  [0.42, 0.17, 264],
  [0.5, 0.2, 355],
  [0.38, 0.17, 312],
  [0.46, 0.1, 62],
  [0.34, 0.065, 215], // 131072
];

const GOLD = 2048;

function colourOf(exponent: number, theme: Theme): Oklch {
  const listed = QUIET[theme][exponent - 1] ?? RAMP[exponent - 3];
  // Beyond the list, hues go round by the golden angle and the lightness alternates.
  return listed ?? [exponent % 2 ? 0.36 : 0.47, 0.14, (exponent * 137.5) % 360];
}

export const palette2048: Palette = (value, _at, _size, theme) =>
  tileLook(colourOf(Math.round(Math.log2(value)), theme), theme, { glows: value === GOLD });
