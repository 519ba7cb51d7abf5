import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Position } from '../engine/events.ts';
import type { Theme, TileLook } from '../look/tile.ts';
import { traitsOf } from './gameTraits.ts';
import type { Settings } from './settings.ts';
import type { ShownGame } from './shownGame.ts';

/** What the device asks for. */
export interface Wishes {
  readonly dark: ReadonlySignal<boolean>;
  readonly moreContrast: ReadonlySignal<boolean>;
  readonly reducedMotion: ReadonlySignal<boolean>;
}

export interface Appearance {
  readonly theme: ReadonlySignal<Theme>;
  /** Scales the time of every animation; 0 for none. */
  readonly pace: ReadonlySignal<number>;
  /** A new function whenever the tiles must be painted afresh. */
  readonly lookOf: ReadonlySignal<(value: number, at: Position) => TileLook>;
}

const PACES = { slow: 1.8, normal: 1, fast: 0.6, none: 0 } as const;

export function appearanceOf(settings: Settings, shownGame: ShownGame, wishes: Wishes): Appearance {
  const theme = computed((): Theme => {
    const chosen = settings.get('theme');
    if (chosen !== 'system') return chosen;
    if (!wishes.dark.value) return 'light';
    return wishes.moreContrast.value ? 'contrast' : 'dark';
  });
  const pace = computed(() => (wishes.reducedMotion.value ? 0 : PACES[settings.get('animation')]));
  const game = computed(() => shownGame.view.value.header.game);
  const size = computed(() => shownGame.view.value.header.size);

  const lookOf = computed(() => {
    const { palette } = traitsOf({ game: game.value });
    const [width, colours] = [size.value, theme.value];
    const looks = new Map<string, TileLook>();
    return (value: number, at: Position): TileLook => {
      const key = `${value}@${at}`;
      const look = looks.get(key) ?? palette(value, at, width, colours);
      looks.set(key, look);
      return look;
    };
  });
  return { theme, pace, lookOf };
}
