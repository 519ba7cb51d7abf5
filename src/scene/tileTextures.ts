import { CanvasSource, Texture } from 'pixi.js';
import { labelOf, TILE_LIP, TILE_RADIUS } from '../look/geometry.ts';
import type { TileLook } from '../look/tile.ts';
import type { Layout } from './layout.ts';

const GLOW = 0.14;
const OUTLINE = 0.035;

export function labelFont(px: number): string {
  return `600 ${px}px Rubik, system-ui, sans-serif`;
}

/** Tile faces, painted once each at their exact size. Canvas textures come back after a lost context. */
export class TileTextures {
  readonly #textures = new Map<string, Texture>();

  get(value: number, look: TileLook, layout: Layout): Texture {
    const key = `${value}${look.fill}`;
    let texture = this.#textures.get(key);
    if (!texture) {
      texture = new Texture({
        source: new CanvasSource({ resource: paint(value, look, layout), transparent: true }),
      });
      this.#textures.set(key, texture);
    }
    return texture;
  }

  /** PixiJS collects no textures while its ticker is stopped, so they are destroyed here. */
  clear(): void {
    for (const texture of this.#textures.values()) texture.destroy(true);
    this.#textures.clear();
  }
}

function paint(value: number, look: TileLook, { tile, pixelRatio }: Layout): HTMLCanvasElement {
  const margin = look.glow ? Math.ceil(tile * GLOW) : 0;
  const lip = look.lip ? Math.round(tile * TILE_LIP) : 0;
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = tile + 2 * margin;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const plate = (colour: string, inset: number, height: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(
      inset,
      inset,
      tile - 2 * inset,
      height - 2 * inset,
      Math.max(0, tile * TILE_RADIUS - inset),
    );
    context.fill();
  };

  context.translate(margin, margin);
  context.shadowColor = look.glow ?? 'transparent';
  context.shadowBlur = margin;
  plate(look.outline ?? look.lip ?? look.fill, 0, tile);
  context.shadowColor = 'transparent';
  plate(look.fill, look.outline ? Math.ceil(tile * OUTLINE) : 0, tile - lip);

  const label = labelOf(value, tile / pixelRatio);
  context.font = labelFont(Math.round(label.scale * tile));
  context.fillStyle = look.ink;
  context.textAlign = 'center';
  // Centred on the figures' own height: the em box would set them too high.
  const figureHeight = context.measureText('1').actualBoundingBoxAscent;
  context.fillText(label.text, tile / 2, Math.round((tile - lip + figureHeight) / 2));
  return canvas;
}
