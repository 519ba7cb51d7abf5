/** A tile's corner radius and the height of its lip, as shares of its side. */
export const TILE_RADIUS = 0.125;
export const TILE_LIP = 0.035;

const DIGIT_WIDTH_EM = 0.66;
const LABEL_WIDTH = 0.86;
const LARGEST_LABEL = 0.45;
const SMALLEST_READABLE_PX = 11;
const SUFFIXES = ['', 'K', 'M', 'B', 'T', 'Q'];

/** The gap around the tiles and a tile's side, as shares of the board's side. */
export function boardMeasures(size: number): { gap: number; tile: number } {
  const gap = 0.104 / size;
  return { gap, tile: (1 - gap * (size + 1)) / size };
}

export interface Label {
  readonly text: string;
  /** The font size, as a share of the tile's side. */
  readonly scale: number;
}

function fitted(text: string): Label {
  return { text, scale: Math.min(LARGEST_LABEL, LABEL_WIDTH / (DIGIT_WIDTH_EM * text.length + 0.2)) };
}

/** All the digits where they can be read on a tile this many CSS pixels wide, else 131K. */
export function labelOf(value: number, tilePx: number): Label {
  const full = fitted(String(value));
  if (full.scale * tilePx >= SMALLEST_READABLE_PX) return full;
  const thousands = Math.floor((full.text.length - 1) / 3);
  return fitted(`${Math.floor(value / 1000 ** thousands)}${SUFFIXES[thousands]}`);
}
