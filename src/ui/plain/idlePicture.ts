import { computed, effect } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { positionAt } from '../../engine/events.ts';
import type { Page } from '../page.ts';
import { styleOfTile } from './table.ts';

/** Shows what the game is about on an empty, idle board. It is a picture: the table under it stays empty. */
export function bindIdlePicture(picture: HTMLElement, { shownGame: { view }, lookOf }: Page): void {
  const idle = computed(() => (view.value.status === 'idle' && !view.value.header.board ? view.value : null));
  effect(() => {
    const shown = idle.value;
    const values = shown ? traitsOf(shown.header).goal(shown.header.size, shown.target) : [];
    const size = shown?.header.size ?? 1;
    const tiles = values.map((value, index) => {
      const tile = document.createElement('span');
      if (!value) return tile;
      tile.dataset.value = String(value);
      tile.style.cssText = styleOfTile(value, lookOf.value(value, positionAt(index, size)));
      return tile;
    });
    picture.replaceChildren(...tiles);
  });
}
