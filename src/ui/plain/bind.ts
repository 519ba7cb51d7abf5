// The play screen is plain markup in index.html. These keep it in step with the app's signals.
import { computed } from '@preact/signals-core';
import { say } from '../../text/firstWords.ts';
import type { FirstMessageId } from '../../text/messages.ts';

export function find<Found extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`expected ${selector} in the page`);
  return found;
}

export function copyOfTemplate(id: string): HTMLElement {
  const { content } = find<HTMLTemplateElement>(document, `template#${id}`);
  return document.importNode(content.firstElementChild as HTMLElement, true);
}

/** Calls `write` now, and again whenever `read` gives another value. Returns a function that stops it. */
export function follow<T>(read: () => T, write: (value: T) => unknown): () => void {
  return computed(read).subscribe(write);
}

export function bindText(element: Element, read: () => string): void {
  follow(read, (text) => {
    element.textContent = text;
  });
}

export function bindAttribute(element: Element, name: string, read: () => string | boolean): void {
  follow(read, (value) => element.setAttribute(name, String(value)));
}

/** Names a button that shows an icon alone, for screen readers and as a tooltip. */
export function bindLabel(button: Element, read: () => string): void {
  for (const name of ['aria-label', 'title']) bindAttribute(button, name, read);
}

export function bindClass(element: Element, name: string, applies: () => boolean): void {
  follow(applies, (isOn) => element.classList.toggle(name, isOn));
}

/** Keeps an element in the page while it applies, and holds its place while it does not. */
export function showWhile(element: Element, applies: () => boolean): void {
  const place = document.createComment('');
  follow(applies, (isShown) => (isShown ? place.replaceWith(element) : element.replaceWith(place)));
}

export function onPress(button: Element, act: (press: Event) => unknown): void {
  button.addEventListener('click', (press) => button.getAttribute('aria-disabled') === 'true' || act(press));
}

/** For buttons that vanish or change their meaning when pressed: Enter must not press them again. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.field')?.focus({ preventScroll: true });
}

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
