import { computed, signal } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { fetchPart } from '../../app/fetchPart.ts';
import { learn, type Speech, speak, speechFor } from '../../text/languages.ts';
import { formatNumber } from '../../text/numbers.ts';
import { keepLanguage } from './keptLanguage.ts';

function apply(speech: Speech): void {
  const { tag, direction, hasTypeface } = speech.language;
  const root = document.documentElement;
  speak(speech);
  keepLanguage(tag);
  Object.assign(root, { lang: tag, dir: direction });
  root.classList.toggle('system-typeface', !hasTypeface);
  // The score's style sheet draws these. Most players need no `Intl` for it, whose first call slows the start.
  const thousands = /^en(-US|-GB)?$/.test(speech.form) ? ',' : formatNumber(10_000).replace(/\d/g, '');
  root.style.setProperty('--thousands', `"${thousands}"`);
}

/** Keeps the page in the player's language. Resolves once it is there, so that no other shows first. */
export function followLanguage({ settings, notices }: Pick<App, 'settings' | 'notices'>): Promise<void> {
  const browserTags = signal(navigator.languages);
  addEventListener('languagechange', () => (browserTags.value = navigator.languages));
  const chosen = computed(() => settings.get('language'));
  const speech = computed(() => speechFor(chosen.value, browserTags.value));
  return new Promise((resolve) => {
    speech.subscribe(async (wanted) => {
      try {
        await fetchPart(learn(wanted.language));
        if (wanted === speech.peek()) apply(wanted);
      } catch (error) {
        await notices.refuse('failed.language', error);
      }
      resolve();
    });
  });
}
