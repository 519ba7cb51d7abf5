import type { VNode } from 'preact';
import { traitsOf } from '../../../app/gameTraits.ts';
import { labelOf } from '../../../look/geometry.ts';
import type { Summary } from '../../../storage/savedGame.ts';
import { usePage } from '../context.tsx';

const LARGEST_LABELLED_SIZE = 4;

/** A picture of a game's board. The words beside it say what matters, so screen readers skip it. */
export function MiniBoard({ game: { header, grid } }: { game: Summary }): VNode {
  const theme = usePage().theme.value;
  const { palette } = traitsOf(header);
  const tiles = grid.flatMap((values, row) =>
    values.map((value, column) => {
      const look = value ? palette(value, [row + 1, column + 1], header.size, theme) : null;
      const { text } = labelOf(value, 0);
      return (
        <g key={`${row}/${column}`} transform={`translate(${column} ${row})`}>
          <rect x={0.05} y={0.05} width={0.9} height={0.9} rx={0.14} fill={look?.fill ?? 'var(--cell)'} />
          {look && header.size <= LARGEST_LABELLED_SIZE && (
            <text x={0.5} y={0.5} fill={look.ink} font-size={Math.min(0.5, 1.2 / text.length)}>
              {text}
            </text>
          )}
        </g>
      );
    }),
  );
  return (
    <svg
      class="mini-board"
      viewBox={`-0.08 -0.08 ${header.size + 0.16} ${header.size + 0.16}`}
      aria-hidden="true"
    >
      {tiles}
    </svg>
  );
}
