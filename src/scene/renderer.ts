import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Renderer, Ticker } from 'pixi.js';

/** A renderer that draws only when asked to: WebGL, or Canvas2D where that is missing. */
export function createRenderer(): Promise<Renderer> {
  // PixiJS's housekeeping would otherwise ask for a frame sixty times a second, for ever.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    skipExtensionImports: true,
    backgroundAlpha: 0,
    antialias: false,
    width: 1,
    height: 1,
  });
}
