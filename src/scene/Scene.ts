import { Group } from '@tweenjs/tween.js';
import { Container, type Renderer } from 'pixi.js';
import { type ReadonlyGrid, type TileBoard, toBoard } from '../board/grid.ts';
import { applyEvents, type Position, revertEvents, type Turn } from '../engine/events.ts';
import type { LookOf } from '../look/tile.ts';
import { Confetti } from './Confetti.ts';
import { Layout } from './layout.ts';
import { planMotion, type Track, type Way } from './motion.ts';
import { createRenderer, renderWithin } from './renderer.ts';
import { TileLayer } from './TileLayer.ts';
import { labelFont, TileTextures } from './tileTextures.ts';

/**
 * Draws the tiles over the page's table. It keeps its own fold of the events, so nothing waits for
 * it, and it asks for frames only while something moves.
 */
export class Scene {
  readonly #renderer: Renderer;
  readonly #host: HTMLElement;
  readonly #report: (isDrawn: boolean) => void;
  readonly #root = new Container();
  readonly #tiles = this.#root.addChild(new TileLayer());
  readonly #confetti = this.#root.addChild(new Confetti());
  readonly #textures = new TileTextures();
  readonly #turnTweens = new Group();
  readonly #burstTweens = new Group();
  #board: TileBoard = toBoard([[0]]);
  #lookOf: LookOf | null = null;
  #layout = new Layout(1, 1, 1);
  #isFrameDue = false;
  /** Whether more has changed since the last frame than the tiles that are on their way. */
  #isAllStale = true;
  #isContextLost = false;

  /** `report` hears whether the canvas shows the board, so that the table can stand in when it does not. */
  static async create(host: HTMLElement, report: (isDrawn: boolean) => void): Promise<Scene> {
    const typeface = document.fonts.load(labelFont(16)).catch(() => []);
    const [renderer] = await Promise.all([createRenderer(), typeface]);
    return new Scene(renderer, host, report);
  }

  private constructor(renderer: Renderer, host: HTMLElement, report: (isDrawn: boolean) => void) {
    this.#renderer = renderer;
    this.#host = host;
    this.#report = report;
    host.append(renderer.canvas);
    new ResizeObserver(() => this.#refit()).observe(host);
    this.#watchPixelRatio();
    for (const prefix of ['webglcontext', 'context']) {
      renderer.canvas.addEventListener(`${prefix}lost`, () => this.#setContextLost(true));
      renderer.canvas.addEventListener(`${prefix}restored`, () => this.#setContextLost(false));
    }
  }

  /** Jumps to a board. Tiles are painted afresh when `lookOf` is another function than the last. */
  show(grid: ReadonlyGrid, lookOf: LookOf): void {
    const isRestyled = lookOf !== this.#lookOf || grid.length !== this.#board.width;
    this.#board = toBoard(grid);
    this.#lookOf = lookOf;
    this.#burstTweens.removeAll();
    this.#confetti.clear();
    if (isRestyled) this.#refit();
    else this.#arrange([], 0);
  }

  /** Animates a turn, cutting short the one before. `pace` scales its time; at 0 the change is instant. */
  play({ events }: Turn, way: Way, pace: number): void {
    (way === 'forward' ? applyEvents : revertEvents)(this.#board, events);
    this.#arrange(pace > 0 ? planMotion(events, way) : [], pace);
  }

  celebrate(pace: number): void {
    if (pace === 0) return;
    this.#burstTweens.removeAll();
    this.#burstTweens.add(this.#confetti.burst(this.#layout.side, pace));
    this.#requestFrame();
  }

  #arrange(tracks: readonly Track[], pace: number): void {
    const layout = this.#layout;
    const lookOf = this.#lookOf;
    if (!lookOf) return;
    const texture = (value: number, at: Position) => this.#textures.get(value, lookOf(value, at), layout);
    this.#turnTweens.removeAll();
    this.#tiles.arrange(this.#board, tracks, { layout, texture }, this.#turnTweens, pace);
    this.#isAllStale = true;
    this.#requestFrame();
  }

  #refit(): void {
    this.#layout = new Layout(this.#board.width, this.#host.clientWidth, devicePixelRatio);
    this.#textures.clear();
    this.#renderer.resize(this.#layout.side, this.#layout.side);
    this.#arrange([], 0);
    // Resizing wipes the canvas, and waiting for the next frame would show it blank.
    this.#draw();
  }

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#refit();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }

  #setContextLost(isLost: boolean): void {
    this.#isContextLost = isLost;
    if (isLost) this.#report(false);
    else this.#refit();
  }

  #requestFrame(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      const groups = [this.#turnTweens, this.#burstTweens];
      this.#isAllStale ||= !this.#burstTweens.allStopped();
      for (const tweens of groups) tweens.update();
      this.#draw();
      if (groups.some((tweens) => !tweens.allStopped())) this.#requestFrame();
    });
  }

  #draw(): void {
    if (this.#isContextLost || !this.#lookOf) return;
    const { swept } = this.#tiles;
    if (this.#isAllStale || !swept.isEmpty())
      renderWithin(this.#renderer, this.#root, this.#isAllStale ? null : swept);
    this.#isAllStale = false;
    swept.clear();
    this.#report(true);
  }
}
