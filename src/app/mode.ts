import { batch, signal } from '@preact/signals-core';
import type { Viewer } from './replay/viewer.ts';

export type Mode = { readonly name: 'playing' } | { readonly name: 'watching'; readonly viewer: Viewer };

export type SheetName =
  'menu' | 'kind' | 'daily' | 'history' | 'statistics' | 'files' | 'settings' | 'help' | 'install';

const PLAYING: Mode = { name: 'playing' };

/** Where the player is: in one mode, with perhaps a sheet over it. */
export class Navigation {
  readonly #mode = signal<Mode>(PLAYING);
  readonly sheet = signal<SheetName | null>(null);

  get mode(): Mode {
    return this.#mode.value;
  }

  get isPlaying(): boolean {
    return this.mode.name === 'playing';
  }

  get viewer(): Viewer | null {
    return this.mode.name === 'watching' ? this.mode.viewer : null;
  }

  /** Closes whatever covers the game in progress. */
  showPlay(): void {
    this.#enter(PLAYING);
  }

  watch(viewer: Viewer): void {
    this.#enter({ name: 'watching', viewer });
  }

  #enter(mode: Mode): void {
    batch(() => {
      this.viewer?.close();
      this.sheet.value = null;
      this.#mode.value = mode;
    });
  }
}
