import { type Signal, signal } from '@preact/signals-core';
import type { Activity } from './activity.ts';

export type SheetName =
  'menu' | 'kind' | 'daily' | 'learn' | 'history' | 'files' | 'settings' | 'licences' | 'install';

/** An activity, with perhaps a sheet over it. */
interface Place {
  readonly activity: Activity;
  readonly sheet: SheetName | null;
  /** How the sheet was left, for when the player comes back to it. */
  readonly bookmark?: unknown;
}

/** Where the player is, and the places that Back leads through. */
export class Navigation {
  readonly #home: Place;
  readonly #trail: Signal<readonly Place[]>;

  /** Every trail begins at `playing`. */
  constructor(playing: Activity) {
    this.#home = { activity: playing, sheet: null };
    this.#trail = signal([this.#home]);
  }

  get activity(): Activity {
    return this.#here.activity;
  }

  /** Whether the game in progress is on screen, for the parts of the page that are about it alone. */
  get isHome(): boolean {
    return this.activity === this.#home.activity;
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
    if (sheet !== this.sheet) this.#go([...this.#trail.value, { activity: this.activity, sheet }]);
  }

  closeSheets(): void {
    this.#go(this.#trail.value.slice(0, this.#trail.value.findLastIndex(({ sheet }) => !sheet) + 1));
  }

  back(): void {
    if (this.depth > 0) this.#go(this.#trail.value.slice(0, -1));
  }

  /** Closes whatever covers the game in progress. */
  showPlay(): void {
    this.#go([this.#home]);
  }

  /** Lays an activity over the game in progress. With a bookmark, Back leads to the sheet that is open now. */
  open(activity: Activity, bookmark?: unknown): void {
    const from = bookmark ? [{ ...this.#home, sheet: this.sheet, bookmark }] : [];
    this.#go([this.#home, ...from, { activity, sheet: null }]);
  }

  /** Lays an activity over the present one, to which Back leads. */
  push(activity: Activity): void {
    this.#go([...this.#trail.value, { activity, sheet: null }]);
  }

  /** Puts an activity in the place of the present one. */
  replace(activity: Activity): void {
    const earlier = this.#trail.value.filter((place) => place.activity !== this.activity);
    this.#go([...earlier, { activity, sheet: null }]);
  }

  get #here(): Place {
    return this.#trail.value.at(-1) ?? this.#home;
  }

  #go(trail: readonly Place[]): void {
    if (trail.at(-1)?.activity !== this.activity) this.activity.close();
    this.#trail.value = trail;
  }
}
