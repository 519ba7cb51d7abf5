import type { VNode } from 'preact';

const KEYS = [
  ['Move', 'Arrows, W A S D or H J K L'],
  ['Undo', 'U or Ctrl+Z'],
  ['Redo', 'Shift+U or Ctrl+Shift+Z'],
  ['Hint', '?'],
];

export function HelpSheet(): VNode {
  return (
    <>
      <section>
        <h3>2048</h3>
        <p>
          Swipe anywhere, and every tile slides that way. Two equal tiles join into their sum, and a new tile
          appears. Reach 2048 (512 on 3×3) to win, then play on until nothing can move.
        </p>
        <p class="aside">Keep your highest tile in a corner, and the row beside it full.</p>
      </section>
      <section>
        <h3>Fifteen</h3>
        <p>
          Put the tiles in order, row by row, with the gap last. Swipe to slide a tile that way, or tap any
          tile in line with the gap to slide the whole run. A tile darkens when it is home.
        </p>
        <p class="aside">Finish the top row first, and bring its last two tiles in together.</p>
      </section>
      <section>
        <h3>The coach</h3>
        <p>
          Hint shows a good move, and Autoplay plays until you touch the screen. Review, at the end of a game
          or from History, grades every move and finds where the game turned.
        </p>
      </section>
      <section>
        <h3>Keys</h3>
        <dl class="keys">
          {KEYS.map(([action, keys]) => (
            <div key={action}>
              <dt>{action}</dt>
              <dd>{keys}</dd>
            </div>
          ))}
        </dl>
      </section>
      <p class="aside">
        2048 was created by Gabriele Cirulli. Your games stay on this device. Tileslide is free software,
        under <a href="licences.txt">these licences</a>.
      </p>
    </>
  );
}
