import 'pixi.js/unsafe-eval';
import { CanvasRenderer, isWebGLSupported, type Renderer, Ticker, WebGLRenderer } from 'pixi.js';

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
