import { STEPS } from '../../board/direction.ts';
import { boardMeasures, TILE_LIP, TILE_RADIUS } from '../../look/geometry.ts';
import type { Page } from '../page.ts';
import { bindAttribute, find, follow } from './bind.ts';
import { bindIdlePicture } from './idlePicture.ts';
import { bindTable } from './table.ts';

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
