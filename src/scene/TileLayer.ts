import { Easing, type Group, Tween } from '@tweenjs/tween.js';
import { Bounds, Container, Sprite, Texture } from 'pixi.js';
import type { TileBoard } from '../board/grid.ts';
import { cellAt, type Position, positionOf } from '../engine/events.ts';
import type { Layout } from './layout.ts';
import type { Track } from './motion.ts';

const POP_GROWTH = 0.15;

/** A track's scale at a progress from 0 to 1. */
const SCALES: Record<Track['effect'], (progress: number) => number> = {
  slide: () => 1,
  pop: (progress) => 1 + POP_GROWTH * Math.sin(Math.PI * progress),
  grow: (progress) => 0.3 + 0.7 * Easing.Cubic.Out(progress),
  shrink: (progress) => 1 - progress,
};

export interface TileArt {
  readonly layout: Layout;
  texture(value: number, at: Position): Texture;
}

/** The tiles. Sprites have no identity: each arrangement hands them out afresh, from the bottom up. */
export class TileLayer extends Container<Sprite> {
  /** Where moving tiles have been since this was last cleared. */
  readonly swept = new Bounds();
  #used = 0;

  /** Lays out `board`, with the tiles that `tracks` bring still on their way. */
  arrange(board: TileBoard, tracks: readonly Track[], art: TileArt, tweens: Group, pace: number): void {
    this.#used = 0;
    const arriving = new Set(tracks.filter(({ stays }) => stays).map(({ to }) => board.getCell(...to)));
    for (const cell of board.filter((value) => value !== null)) {
      if (!arriving.has(cell)) this.#take(board.get(cell) as number, positionOf(cell), art);
    }
    for (const track of tracks) tweens.add(this.#tween(track, art, pace));
    for (const spare of this.children.slice(this.#used)) {
      spare.visible = false;
      spare.texture = Texture.EMPTY;
    }
  }

  #take(value: number, at: Position, art: TileArt): Sprite {
    const sprite = this.children[this.#used++] ?? this.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = art.texture(value, at);
    sprite.position = art.layout.centreOf(at);
    sprite.scale = 1;
    sprite.visible = true;
    return sprite;
  }

  #tween({ effect, value, from, to, delay, duration, stays }: Track, art: TileArt, pace: number): Tween {
    const sprite = this.#take(value, to, art);
    const start = cellAt(from);
    const end = cellAt(to);
    const pose = (progress: number): void => {
      const travelled = Easing.Cubic.Out(progress);
      sprite.position = art.layout.centreOf([
        start.i + (end.i - start.i) * travelled,
        start.j + (end.j - start.j) * travelled,
      ]);
      sprite.scale = SCALES[effect](progress);
      sprite.visible = stays || progress < 1;
    };
    pose(0);
    sprite.visible = delay === 0;
    return new Tween({})
      .to({}, duration * pace)
      .delay(delay * pace)
      .onUpdate((_, progress) => {
        this.#sweep(sprite);
        pose(progress);
        this.#sweep(sprite);
      })
      .start();
  }

  #sweep({ x, y, width }: Sprite): void {
    const reach = Math.ceil(width / 2) + 1;
    this.swept.addFrame(x - reach, y - reach, x + reach, y + reach);
  }
}
