import { bindAttribute, onPress } from './bind.ts';

/** Fills a `.segmented` group: one choice among a few, as `Segmented` makes it in the sheets. */
export function bindChoices<const T>(
  group: HTMLElement,
  options: readonly (readonly [value: T, name: string])[],
  chosen: () => T,
  choose: (value: T) => unknown,
): void {
  for (const [value, name] of options) {
    const button = group.appendChild(document.createElement('button'));
    button.textContent = name;
    bindAttribute(button, 'aria-pressed', () => value === chosen());
    onPress(button, () => value === chosen() || choose(value));
  }
}
