import 'pixi.js/unsafe-eval';
import {
  type Bounds,
  CanvasRenderer,
  type Container,
  isWebGLSupported,
  type Renderer,
  Ticker,
  WebGLRenderer,
} from 'pixi.js';

/** A renderer that draws only when asked to: WebGL, or Canvas2D where that is missing. */
export async function createRenderer(): Promise<Renderer> {
  // PixiJS's housekeeping would otherwise ask for a frame sixty times a second, for ever.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
  await renderer.init({
    skipExtensionImports: true,
    backgroundAlpha: 0,
    antialias: false,
    width: 1,
    height: 1,
  });
  return renderer;
}

/** Draws what lies in `area`. Only Canvas2D keeps the rest from the frame before, and only there do pixels cost. */
export function renderWithin(renderer: Renderer, root: Container, area: Bounds | null): void {
  const context = area && renderer instanceof CanvasRenderer ? renderer.canvasContext.rootContext : null;
  if (area && context) {
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
  }
  renderer.render(root);
  context?.restore();
}
