import { say } from '../../text/words.ts';
import type { Page } from '../page.ts';

const TOLD = 'told/coach';
/** For each cell of the board. A beginner who is getting anywhere places a tile in far fewer. */
const WANDERING_MOVES = 5;

/** Offers the coach, once, to a player who has long put no further tile in its place. */
export function offerCoachToWanderer({
  shownGame,
  play,
  coached,
  preferences,
  settings,
  notices,
  navigation,
}: Page): void {
  let furthest = { placed: -1, cursor: 0 };
  shownGame.subscribe(({ kind }, { grid, cursor, target, canMove }) => {
    if (kind === 'reset') furthest = { placed: -1, cursor };
    if (kind !== 'turn' || target !== undefined || !canMove || !navigation.isHome) return;
    const tiles = grid.flat();
    const placed = tiles.findIndex((tile, cell) => tile !== cell + 1);
    if (placed > furthest.placed) furthest = { placed, cursor };
    const game = play.game.peek();
    const isAlone = (): boolean => coached.isPossible.value && !coached.isOn.value;
    if (cursor < furthest.cursor + WANDERING_MOVES * tiles.length || preferences.get(TOLD) || !isAlone())
      return;
    preferences.set(TOLD, true);
    notices.show({
      text: () => say('coached.offer'),
      action: { label: () => say('play.withCoach'), run: () => settings.set('coached', true) },
      stays: 'until dismissed',
      isTrue: () => isAlone() && play.game.value === game && shownGame.view.value.canMove,
    });
  });
}
