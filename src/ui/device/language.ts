import { computed, signal } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { fetchPart, MissingPart } from '../../app/fetchPart.ts';
import { SETTING_PREFIX } from '../../app/settings.ts';
import { learn, type Speech, speak, speechFor } from '../../text/languages.ts';
import { formatNumber } from '../../text/numbers.ts';

/** It is kept for offline use, as soon as there is a service worker to do it. */
export const keptLanguage = signal<string | null>(null);

const PATIENCE_MS = 2500;

function apply(speech: Speech): void {
  const { tag, direction, hasTypeface } = speech.language;
  const root = document.documentElement;
  speak(speech);
  keptLanguage.value = tag;
  Object.assign(root, { lang: tag, dir: direction });
  root.classList.toggle('system-typeface', !hasTypeface);
  // The score's style sheet draws these. Most players need no `Intl` for it, whose first call slows the start.
  const thousands = /^en(-US|-GB)?$/.test(speech.form) ? ',' : formatNumber(10_000).replace(/\d/g, '');
  root.style.setProperty('--thousands', `"${thousands}"`);
}

function inTime(arrival: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new MissingPart('a language did not arrive in time')), PATIENCE_MS);
    arrival.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Keeps the page in the player's language, and the setting true to the page. Resolves once the language is
 * there, so that no other shows first, or once it has been given up.
 */
export function followLanguage({
  settings,
  preferences,
  notices,
}: Pick<App, 'settings' | 'preferences' | 'notices'>): Promise<void> {
  const browserTags = signal(navigator.languages);
  addEventListener('languagechange', () => (browserTags.value = navigator.languages));
  const chosen = computed(() => settings.get('language'));
  const speech = computed(() => speechFor(chosen.value, browserTags.value));
  let inUse = { choice: chosen.peek(), tag: 'en' };

  function fallBack(arrival: Promise<void>): void {
    if (chosen.peek() !== inUse.choice) settings.set('language', inUse.choice);
    // One bad connection must not cost players the language that they had, so this is not stored.
    else arrival.then(preferences.standIn(`${SETTING_PREFIX}language`, inUse.tag), () => undefined);
  }

  async function follow(wanted: Speech): Promise<void> {
    const arrival = fetchPart(learn(wanted.language));
    try {
      await inTime(arrival);
      if (wanted !== speech.peek()) return;
      if (wanted.language.tag !== inUse.tag) notices.retract('failed.language');
      inUse = { choice: chosen.peek(), tag: wanted.language.tag };
      apply(wanted);
    } catch (error) {
      if (wanted !== speech.peek()) return;
      fallBack(arrival);
      await notices.refuse('failed.language', error);
    }
  }

  return new Promise((resolve) => speech.subscribe((wanted) => follow(wanted).then(resolve)));
}
