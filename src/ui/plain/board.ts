import { computed, effect } from '@preact/signals-core';
import { traitsOf } from '../../app/gameTraits.ts';
import { STEPS } from '../../board/direction.ts';
import { positionAt } from '../../engine/events.ts';
import { boardMeasures, TILE_LIP, TILE_RADIUS } from '../../look/geometry.ts';
import type { Page } from '../page.ts';
import { bindAttribute, find, follow } from './bind.ts';
import { bindTable, styleOfTile } from './table.ts';

const LEAN_PX = 5;
const LEAN_MS = 170;

export function bindBoard(board: HTMLElement, page: Page): void {
  const { shownGame, pace, navigation, isSceneDrawn, playing } = page;
  bindTable(find(board, '.field'), page);
  bindIdlePicture(find(board, '.idle-picture'), page);
  bindAttribute(board, 'data-paused', () => navigation.isHome && playing.isPaused.value);

  follow(
    () => shownGame.view.value.header.size,
    (size) => {
      const { gap, tile } = boardMeasures(size);
      board.style.cssText = `--size:${size};--gap:${gap};--tile:${tile};--round:${TILE_RADIUS};--lip:${TILE_LIP}`;
    },
  );
  bindAttribute(board, 'data-drawn', () => isSceneDrawn.value);

  shownGame.subscribe((cue) => {
    if (cue.kind !== 'blocked' || pace.peek() === 0) return;
    const [rows, columns] = STEPS[cue.direction];
    const lean = `translate(${columns * LEAN_PX}px, ${rows * LEAN_PX}px)`;
    board.animate(
      { transform: ['none', lean, 'none'] },
      { duration: LEAN_MS * pace.peek(), easing: 'ease-out' },
    );
  });
}

/** Shows what the game is about on an empty, idle board. It is a picture: the table under it stays empty. */
function bindIdlePicture(picture: HTMLElement, { shownGame: { view }, lookOf }: Page): void {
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
