import type { VNode } from 'preact';

interface Props<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, name: string])[];
  readonly chosen: T | null;
  /** Tabs choose what a sheet shows, and look like the top bar's. */
  readonly isTabs?: boolean;
  onChoose(value: T): unknown;
}

/** One choice among a few. Buttons rather than radios, which would take the arrow keys from the game. */
export function Segmented<const T>({ label, options, chosen, isTabs, onChoose }: Props<T>): VNode {
  return (
    <fieldset class={isTabs ? 'sheet-tabs' : 'segmented'} aria-label={label}>
      {options.map(([value, name]) => (
        <button type="button" key={name} aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
