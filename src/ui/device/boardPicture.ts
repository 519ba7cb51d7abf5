import type { Grid } from '../../board/grid.ts';
import type { Position } from '../../engine/events.ts';
import { boardMeasures, labelOf, TILE_RADIUS } from '../../look/geometry.ts';
import type { TileLook } from '../../look/tile.ts';

const SIDE_PX = 720;

/** A board as a PNG file, in the page's colours. */
export async function boardPicture(
  grid: Grid,
  lookOf: (value: number, at: Position) => TileLook,
): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE_PX, height: SIDE_PX });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const theme = getComputedStyle(document.documentElement);
  const measures = boardMeasures(grid.length);
  const [gap, tile] = [measures.gap * SIDE_PX, measures.tile * SIDE_PX];
  context.fillStyle = theme.getPropertyValue('--board');
  context.fillRect(0, 0, SIDE_PX, SIDE_PX);
  context.textAlign = 'center';
  for (const [index, value] of grid.flat().entries()) {
    const [row, column] = [Math.floor(index / grid.length), index % grid.length];
    const [x, y] = [gap + column * (gap + tile), gap + row * (gap + tile)];
    const look = value ? lookOf(value, [row + 1, column + 1]) : null;
    context.fillStyle = look?.fill ?? theme.getPropertyValue('--cell');
    context.beginPath();
    context.roundRect(x, y, tile, tile, tile * TILE_RADIUS);
    context.fill();
    if (!look) continue;
    const { text, scale } = labelOf(value, tile);
    context.font = `600 ${scale * tile}px Rubik, sans-serif`;
    context.fillStyle = look.ink;
    context.fillText(text, x + tile / 2, y + (tile + context.measureText('1').actualBoundingBoxAscent) / 2);
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File(png ? [png] : [], 'tileslide.png', { type: 'image/png' });
}
