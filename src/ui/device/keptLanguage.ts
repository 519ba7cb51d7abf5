import { signal } from '@preact/signals-core';

export const keptLanguage = signal<string | null>(null);

/** Has a language kept for offline use, as soon as there is a service worker to do it. */
export function keepLanguage(tag: string): void {
  keptLanguage.value = tag;
}
