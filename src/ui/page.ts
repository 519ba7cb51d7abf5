import type { Signal } from '@preact/signals-core';
import type { App } from '../app/app.ts';
import type { Appearance } from '../app/appearance.ts';

/** What every part of the page may use. */
export interface Page extends App, Appearance {
  /** Whether the canvas shows the tiles. Until it does, the table stands in. */
  readonly isSceneDrawn: Signal<boolean>;
}
