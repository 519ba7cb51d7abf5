import { signal } from '@preact/signals-core';
import type { Practice } from './practice/practice.ts';
import type { Viewer } from './replay/viewer.ts';

export type Mode =
  | { readonly name: 'playing' }
  | { readonly name: 'watching'; readonly viewer: Viewer }
  | { readonly name: 'practising'; readonly practice: Practice };

export type SheetName =
  | 'menu'
  | 'kind'
  | 'daily'
  | 'practice'
  | 'history'
  | 'statistics'
  | 'files'
  | 'settings'
  | 'help'
  | 'licences'
  | 'install';

/** One mode, with perhaps a sheet over it. */
interface Place {
  readonly mode: Mode;
  readonly sheet: SheetName | null;
  /** How the sheet was left, for when the player comes back to it. */
  readonly bookmark?: unknown;
}

const PLAY: Place = { mode: { name: 'playing' }, sheet: null };

/** Where the player is, and the places that Back leads through. */
export class Navigation {
  readonly #trail = signal<readonly Place[]>([PLAY]);

  get mode(): Mode {
    return this.#here.mode;
  }

  get isPlaying(): boolean {
    return this.mode.name === 'playing';
  }

  get viewer(): Viewer | null {
    return this.mode.name === 'watching' ? this.mode.viewer : null;
  }

  get practice(): Practice | null {
    return this.mode.name === 'practising' ? this.mode.practice : null;
  }

  get sheet(): SheetName | null {
    return this.#here.sheet;
  }

  get sheetBehind(): SheetName | null {
    return this.#trail.value.at(-2)?.sheet ?? null;
  }

  get bookmark(): unknown {
    return this.#here.bookmark;
  }

  /** How many steps back the game in progress is. */
  get depth(): number {
    return this.#trail.value.length - 1;
  }

  openSheet(sheet: SheetName): void {
    if (sheet !== this.sheet) this.#go([...this.#trail.value, { mode: this.mode, sheet }]);
  }

  closeSheets(): void {
    this.#go(this.#trail.value.slice(0, this.#trail.value.findLastIndex(({ sheet }) => !sheet) + 1));
  }

  back(): void {
    if (this.depth > 0) this.#go(this.#trail.value.slice(0, -1));
  }

  /** Closes whatever covers the game in progress. */
  showPlay(): void {
    this.#go([PLAY]);
  }

  /** With a bookmark, closing the replay leads back to the sheet that is open now. */
  watch(viewer: Viewer, bookmark?: unknown): void {
    const from = bookmark ? [{ ...PLAY, sheet: this.sheet, bookmark }] : [];
    this.#go([PLAY, ...from, { mode: { name: 'watching', viewer }, sheet: null }]);
  }

  /** Closing it leads back to the review that it was begun from, if any. */
  practise(practice: Practice): void {
    const from = this.sheet ? [PLAY] : this.#trail.value;
    this.#go([...from, { mode: { name: 'practising', practice }, sheet: null }]);
  }

  get #here(): Place {
    return this.#trail.value.at(-1) ?? PLAY;
  }

  #go(trail: readonly Place[]): void {
    const { mode, viewer, practice } = this;
    if (trail.at(-1)?.mode !== mode) (viewer ?? practice)?.close();
    this.#trail.value = trail;
  }
}
