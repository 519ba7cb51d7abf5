// What a slip can come to, if the new tiles fall badly.
import { type Direction, OPPOSITE } from '../../../board/direction.ts';
import { ranksOf, slidesOf } from '../../../coach/2048/board/rankBoard.ts';
import { type Home, snakeOf } from '../../../coach/2048/corner/home.ts';
import { Danger } from '../../../coach/2048/search/danger.ts';
import { positionAt, type SpawnEvent } from '../../../engine/events.ts';
import type { Session } from '../../../engine/session.ts';

const MOST_MOVES = 4;

/** The tile that comes nearest to ending the game, or else forces the fourth direction, or lands nearest home. */
function worstTile(slid: Uint8Array, danger: Danger, within: number, home?: Home): SpawnEvent {
  const size = Math.sqrt(slid.length);
  const cells = (home ? snakeOf(home, size) : [...slid.keys()]).filter((cell) => slid[cell] === 0);
  const tiles = [1, 2].flatMap((rank) =>
    cells.map((cell) => {
      const dealt = slid.slice().fill(rank, cell, cell + 1);
      const isTrap = !!home && String([...slidesOf(dealt).keys()]) === OPPOSITE[home.side];
      return { cell, rank, isTrap, risk: danger.afterSpawn(dealt, within) };
    }),
  );
  const { cell, rank } = tiles.sort(
    (a, b) => b.risk - a.risk || Number(b.isTrap) - Number(a.isTrap),
  )[0] as (typeof tiles)[number];
  return { type: 'spawn', at: positionAt(cell, size), value: 2 ** rank };
}

/** A copy of the game, with the slip and the moves that it forces there to be redone. */
export function harmAfter(game: Session, slip: Direction, home?: Home): Session {
  const line = game.copy(game.cursor);
  const danger = new Danger(game.header.size);
  const slides = (): ReturnType<typeof slidesOf> => slidesOf(Uint8Array.from(ranksOf(line.grid)));
  let direction: Direction | undefined = slip;
  for (let left = MOST_MOVES - 1; direction && left >= 0; left--) {
    const spawn = worstTile(slides().get(direction) as Uint8Array, danger, left, home);
    line.play({ direction, count: 1 }, undefined, { opening: () => [], refill: () => spawn });
    const answers = [...slides()]
      .map(([next, slid]) => ({ next, risk: danger.afterSlide(slid, left) }))
      .sort((a, b) => a.risk - b.risk);
    // It goes on for as long as the player has no choice, or no safe one.
    direction = answers.length === 1 || answers[0]?.risk ? answers[0]?.next : undefined;
  }
  line.seek(game.cursor);
  return line;
}
