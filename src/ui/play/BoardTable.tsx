import type { VNode } from 'preact';
import { kindName } from '../../app/wording.ts';
import { labelOf } from '../../look/geometry.ts';
import type { TileLook } from '../../look/tile.ts';
import { usePage } from '../context.ts';

function coloursOf({ fill, ink, lip, outline }: TileLook): Record<string, string | number> {
  return {
    '--fill': fill,
    '--ink': ink,
    '--lip-colour': lip ?? fill,
    '--outline': outline ?? 'transparent',
  };
}

/** The board for screen readers, and for the eye whenever the canvas does not show it. */
export function BoardTable(): VNode {
  const { stage, lookOf, isSceneDrawn } = usePage();
  const { grid, header } = stage.view.value;
  // Colours are left out while nobody sees them, which saves work at every move.
  const look = isSceneDrawn.value ? null : lookOf.value;
  return (
    <table class="field" aria-label={`${kindName(header)} board`} tabIndex={-1}>
      <tbody>
        {grid.map((values, row) => (
          <tr key={row} class="field-row">
            {values.map((value, column) => (
              <td
                key={column}
                class={value ? `field-cell field-cell--${value}` : 'field-cell'}
                style={
                  value
                    ? {
                        '--label': labelOf(value, Infinity).scale,
                        ...(look && coloursOf(look(value, [row + 1, column + 1]))),
                      }
                    : undefined
                }
                aria-label={`${value || 'Empty'}, row ${row + 1}, column ${column + 1}`}
              >
                {value || ''}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
