import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app.ts';
import type { Appearance } from '../app/appearance.ts';

/** What every component may use. */
export interface Page extends App, Appearance {
  /** Whether the canvas shows the tiles. Until it does, the table stands in. */
  readonly isSceneDrawn: Signal<boolean>;
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}
