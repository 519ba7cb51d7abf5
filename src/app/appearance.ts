import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { LookOf, Theme, TileLook } from '../look/tile.ts';
import { type Kind, traitsOf } from './gameTraits.ts';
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
  readonly lookOf: ReadonlySignal<LookOf>;
  /** The tiles of any game and size. It reads the theme and the colours, so its caller follows them. */
  looksFor(kind: Kind): LookOf;
}

const PACES = { slow: 1.8, normal: 1, fast: 0.6, none: 0 } as const;

export function appearanceOf(settings: Settings, shownGame: ShownGame, wishes: Wishes): Appearance {
  const theme = computed((): Theme => {
    const chosen = settings.get('theme');
    const isStark = wishes.moreContrast.value;
    if (chosen === 'system' && wishes.dark.value) return isStark ? 'contrast' : 'dark';
    if (chosen === 'system' || chosen === 'light') return isStark ? 'light-contrast' : 'light';
    return chosen;
  });
  const pace = computed(() => (wishes.reducedMotion.value ? 0 : PACES[settings.get('animation')]));
  const colours = computed(() => settings.get('colours'));
  const game = computed(() => shownGame.view.value.header.game);
  const size = computed(() => shownGame.view.value.header.size);

  const looksFor = (kind: Kind): LookOf => {
    const { palette } = traitsOf(kind);
    const style = [kind.size, theme.value, colours.value] as const;
    const looks = new Map<string, TileLook>();
    return (value, at) => {
      const key = `${value}@${at}`;
      const look = looks.get(key) ?? palette(value, at, ...style);
      looks.set(key, look);
      return look;
    };
  };
  const lookOf = computed(() => looksFor({ game: game.value, size: size.value }));
  return { theme, pace, lookOf, looksFor };
}
