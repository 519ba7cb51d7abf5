import type { Position } from '../engine/events.ts';
import { type Oklch, toHex } from './colour.ts';

/** The themes that a player can choose. */
export const THEMES = ['light', 'dark', 'contrast'] as const;
/** The light theme turns into `light-contrast` where the device asks for more contrast. */
export type Theme = (typeof THEMES)[number] | 'light-contrast';

/** Which tiles share a hue, in a game whose tiles have homes. */
type Colours = 'rows' | 'fringes';

/** How one tile looks. The table and the scene both draw from this. */
export interface TileLook {
  readonly fill: string;
  readonly ink: string;
  /** The lip along the bottom that makes a tile look raised; `null` for one that lies flat. */
  readonly lip: string | null;
  readonly outline: string | null;
  readonly glow: string | null;
}

export type LookOf = (value: number, at: Position) => TileLook;

export type Palette = (
  value: number,
  at: Position,
  size: number,
  theme: Theme,
  colours?: Colours,
) => TileLook;

/** Below this lightness a label is white, above it dark. Ramps keep clear of it, where neither reads well. */
const INK_FLIPS_AT = 0.61;

const DARK_INK = '#2b2118';

export function isDark(theme: Theme): boolean {
  return theme === 'dark' || theme === 'contrast';
}

export function tileLook(
  [given, chroma, hue]: Oklch,
  theme: Theme,
  { flat = false, glows = false, paleInk = '#ffffff' } = {},
): TileLook {
  const isLight = given > INK_FLIPS_AT;
  const stark = theme.endsWith('contrast');
  const lightness = stark ? starkLightness(given, isLight) : given;
  const fill = toHex([lightness, chroma, hue]);
  const darkInk = stark ? '#000000' : DARK_INK;
  const ink = isLight ? darkInk : paleInk;
  return {
    fill,
    ink,
    lip: flat || stark ? null : toHex([lightness - 0.05, chroma, hue]),
    outline: stark && isLight !== isDark(theme) ? ink : null,
    glow: glows && !stark ? fill : null,
  };
}

/** Pushes a lightness away from the middle and keeps the order. */
function starkLightness(lightness: number, isLight: boolean): number {
  return isLight ? 1 - (1 - lightness) * 0.8 : lightness * 0.82;
}
