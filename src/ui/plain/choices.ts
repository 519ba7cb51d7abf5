import { say } from '../../text/firstWords.ts';
import type { FirstMessageId } from '../../text/messages.ts';
import { bindAttribute, bindText, onPress } from './bind.ts';

/** Fills a group with one choice among a few, as `Segmented` makes it in the sheets. */
export function bindChoices<const T>(
  group: HTMLElement,
  label: FirstMessageId,
  options: readonly (readonly [value: T, name: FirstMessageId])[],
  chosen: () => T,
  choose: (value: T) => unknown,
): void {
  bindAttribute(group, 'aria-label', () => say(label));
  for (const [value, name] of options) {
    const button = group.appendChild(document.createElement('button'));
    bindText(button, () => say(name));
    bindAttribute(button, 'aria-pressed', () => value === chosen());
    onPress(button, () => value === chosen() || choose(value));
  }
}
