import type { VNode } from 'preact';
import type { Grid } from '../../board/grid.ts';
import { labelOf } from '../../look/geometry.ts';
import { usePage } from './context.tsx';

const LARGEST_LABELLED_SIZE = 4;
const SHORTENED_FROM = 10_000;
/** Text is drawn large and scaled down, since browsers place tiny letters on whole units. */
const CELL = 100;
/** Half the height of a figure, in ems. */
const HALF_FIGURE = 0.35;

/** A picture of a board. The words beside it say what matters, so screen readers skip it. */
export function MiniBoard({ game, grid }: { game: string; grid: Grid }): VNode {
  const size = grid.length;
  const lookOf = usePage().looksFor({ game, size });
  const tiles = grid.flatMap((values, row) =>
    values.map((value, column) => {
      const look = value ? lookOf(value, [row + 1, column + 1]) : null;
      const text = value < SHORTENED_FROM ? String(value) : labelOf(value, 0).text;
      const fontSize = CELL * Math.min(0.5, 1.2 / text.length);
      return (
        <g key={`${row}/${column}`} transform={`translate(${CELL * column} ${CELL * row})`}>
          <rect x={5} y={5} width={90} height={90} rx={14} fill={look?.fill ?? 'var(--cell)'} />
          {look && size <= LARGEST_LABELLED_SIZE && (
            <text x={CELL / 2} y={CELL / 2 + HALF_FIGURE * fontSize} fill={look.ink} font-size={fontSize}>
              {text}
            </text>
          )}
        </g>
      );
    }),
  );
  return (
    <svg class="mini-board" viewBox={`-8 -8 ${CELL * size + 16} ${CELL * size + 16}`} aria-hidden="true">
      {tiles}
    </svg>
  );
}
