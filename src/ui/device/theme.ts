import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Appearance, Wishes } from '../../app/appearance.ts';
import { PAPERS } from '../../look/paper.ts';

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

export function deviceWishes(): Wishes {
  return {
    dark: mediaSignal('(prefers-color-scheme: dark)'),
    moreContrast: mediaSignal('(prefers-contrast: more)'),
    reducedMotion: mediaSignal('(prefers-reduced-motion: reduce)'),
  };
}

/** Keeps the page, and the browser's own bars, in the chosen theme and pace. */
export function applyAppearance({ theme, pace }: Appearance): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = theme.value;
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
      meta.content = PAPERS[theme.value];
    }
  });
  effect(() => root.style.setProperty('--pace', String(pace.value)));
}
