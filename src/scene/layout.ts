import type { Position } from '../engine/events.ts';
import { boardMeasures } from '../look/geometry.ts';

/** Where tiles lie on the canvas, in device pixels. */
export class Layout {
  readonly side: number;
  readonly pixelRatio: number;
  /** Even, so that a tile centred on a whole pixel has its edges on whole pixels and stays sharp. */
  readonly tile: number;
  readonly #firstCentre: number;
  readonly #pitch: number;

  constructor(size: number, cssSide: number, pixelRatio: number) {
    const { gap, tile } = boardMeasures(size);
    this.pixelRatio = pixelRatio;
    this.side = Math.max(1, Math.round(cssSide * pixelRatio));
    this.tile = 2 * Math.ceil((tile * this.side) / 2);
    this.#firstCentre = (gap + tile / 2) * this.side;
    this.#pitch = (gap + tile) * this.side;
  }

  /** The centre of a cell, or of a place between cells. */
  centreOf([row, column]: Position): { x: number; y: number } {
    return {
      x: Math.round(this.#firstCentre + (column - 1) * this.#pitch),
      y: Math.round(this.#firstCentre + (row - 1) * this.#pitch),
    };
  }
}
