import type { VNode } from 'preact';

interface Props<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, name: string])[];
  readonly chosen: T | null;
  onChoose(value: T): unknown;
}

/** One choice among a few. Buttons rather than radios, which would take the arrow keys from the game. */
export function Segmented<const T>({ label, options, chosen, onChoose }: Props<T>): VNode {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map(([value, name]) => (
        <button type="button" key={name} aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
