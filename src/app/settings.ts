import { THEMES } from '../look/tile.ts';
import { LANGUAGES } from '../text/languages.ts';
import type { StoredValues } from './saving/storedValues.ts';

export const SETTING_PREFIX = 'setting/';

/** The values that each setting may take. The first is its default. */
const CHOICES = {
  language: ['auto', ...LANGUAGES.map(({ tag }) => tag)],
  theme: ['system', ...THEMES],
  animation: ['normal', 'slow', 'fast', 'none'],
  autoplay: ['normal', 'slow', 'fast'],
  sound: [false, true],
  haptics: [true, false],
  arrows: [false, true],
  coached: [false, true],
  speedControls: [false, true],
  colours: ['rows', 'fringes'],
  method: ['rows', 'shortest'],
  method2048: ['corner', 'strongest'],
} as const;

export type SettingName = keyof typeof CHOICES;
export type Choice<Name extends SettingName> = (typeof CHOICES)[Name][number];

function usualChoice<Name extends SettingName>(name: Name): Choice<Name> {
  return CHOICES[name][0];
}

export class Settings {
  readonly #preferences: StoredValues;

  constructor(preferences: StoredValues) {
    this.#preferences = preferences;
  }

  get<Name extends SettingName>(name: Name): Choice<Name> {
    const choices: readonly Choice<Name>[] = CHOICES[name];
    const stored = this.#preferences.get(SETTING_PREFIX + name);
    return choices.find((choice) => choice === stored) ?? usualChoice(name);
  }

  set<Name extends SettingName>(name: Name, choice: Choice<Name>): void {
    this.#preferences.set(SETTING_PREFIX + name, choice);
  }
}
