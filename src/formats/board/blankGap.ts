import { inputError } from '../../engine/inputError.ts';
import { placed } from '../checks/fault.ts';

/** Writes a 0 for the gap of a Fifteen that shows it as spaces among right-aligned columns, as Tatham's does. */
export function withGapFilled(lines: string[]): string[] {
  const rows = lines.filter((line) => /^ *\d+( +\d+)+\s*$/.test(line));
  const tiles = new Set(rows.flatMap(tilesOf).map(Number));
  const isFifteen = tiles.size === rows.length ** 2 - 1 && !tiles.has(0) && Math.max(...tiles) === tiles.size;
  const [short, ...alsoShort] = rows.filter((row) => tilesOf(row).length !== rows.length);
  if (!isFifteen || !short || alsoShort.length > 0 || tilesOf(short).length > rows.length) return lines;
  // A paste may have lost the spaces before the first row, so that one does not mark the columns.
  const [columns = [], ...others] = rows
    .slice(1)
    .filter((row) => row !== short)
    .map(endsOf);
  const ends = endsOf(short);
  const line = lines.indexOf(short) + 1;
  if (others.some((each) => `${each}` !== `${columns}`) || ends.some((end) => !columns.includes(end))) {
    const message =
      'expected columns that line up, found a row whose gap could be in several places; write it as 0';
    throw placed({ line }, inputError('two-readings', message));
  }
  const cells = columns.map((end) => tilesOf(short)[ends.indexOf(end)] ?? '0');
  return lines.map((each) => (each === short ? cells.join(' ') : each));
}

function tilesOf(row: string): string[] {
  return row.match(/\d+/g) ?? [];
}

function endsOf(row: string): number[] {
  return [...row.matchAll(/\d+/g)].map(({ 0: tile, index }) => index + tile.length);
}
